#pragma once

#include <string>
#include <vector>

#include "games/sokoban/board.hpp"

/// Ways across a board, as LURD. A log names only where the player wanted to go, so the way that is chosen here is part
/// of the rules: choosing another needs a new version of them.
namespace tickhall::games::sokoban {

/// The shortest walk that pushes nothing. Empty if there is none.
std::string walk_to(const Board& board, Square square);

/// Where one box can be pushed while the others stay, in rising order.
std::vector<Square> reach_of(const Board& board, Square box);

/// The fewest pushes, and then moves, that take a box to a square of its reach. Empty for any other square.
/// In a huge maze, whose walks are too many to measure on a shard, the moves may not be the fewest. `rules` is the
/// match's version of them.
std::string push_to(const Board& board, Square box, Square square, int rules);

}  // namespace tickhall::games::sokoban
