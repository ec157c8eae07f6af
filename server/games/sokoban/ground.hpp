#pragma once

#include <string>
#include <vector>

#include "games/sokoban/board.hpp"

namespace tickhall::games::sokoban {

/// The `ground` of the schema's `About`. No rule depends on it.
std::vector<std::string> ground_of(const Board& board);

/// True if the player could walk to the edge of the grid, were there no boxes.
bool is_open(const Board& board);

}  // namespace tickhall::games::sokoban
