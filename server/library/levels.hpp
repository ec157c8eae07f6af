#pragma once

#include <string_view>
#include <vector>

#include "games/game.hpp"
#include "storage/connection.hpp"

namespace tickhall::library {

/// Keeps levels that a player brought. Each one's id follows from its setup, so the same level is kept once.
std::vector<games::Variant> add_own_levels(storage::Connection& sql, const games::Game& game,
                                           const std::vector<games::Level>& levels);

/// A built-in variant, or one that was added. Throws a Refusal if there is none.
games::Variant variant_of(storage::Connection& sql, const games::Game& game, std::string_view id);

/// The id of the game that has a level of this id, built in or added. Throws a Refusal if none has.
std::string game_with_level(storage::Connection& sql, std::string_view id);

}  // namespace tickhall::library
