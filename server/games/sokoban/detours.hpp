#pragma once

#include <string_view>

#include "games/sokoban/board.hpp"
#include "protocol/types.hpp"

namespace tickhall::games::sokoban {

/// The moves and pushes of a win, with the shortest walks and without pushes that were pushed back. Otherwise a player
/// could waste moves before asking the solver, and beat its solution by leaving them out. Too slow for a shard.
Measures measure_without_detours(const Board& start, std::string_view line);

}  // namespace tickhall::games::sokoban
