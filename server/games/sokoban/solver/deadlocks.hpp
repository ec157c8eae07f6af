#pragma once

#include <vector>

#include "games/sokoban/board.hpp"

namespace tickhall::games::sokoban {

/// In rising order, the floor inside a level from which no box can reach a goal. It is the same in every position.
std::vector<Square> dead_squares(const Board& board);

/// In rising order, the boxes that no winning line can move again. One that is off a goal loses the level.
std::vector<Square> frozen_boxes(const Board& board);

}  // namespace tickhall::games::sokoban
