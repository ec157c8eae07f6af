#pragma once

#include <span>
#include <string_view>

#include "games/game.hpp"

namespace tickhall::games {

std::span<const Game> all_games();

/// Throws a Refusal if there is none of that id.
const Game& game_of(std::string_view id);

}  // namespace tickhall::games
