#pragma once

#include <optional>

#include "games/twenty48/board.hpp"

namespace tickhall::games::twenty48 {

/// The move that expectimax likes best, or none if no move is left. It sees only the board and the chance in a hundred
/// that a new tile is a 2. Its work is bounded by a count of positions, so the same board always gives the same move.
std::optional<Direction> best_move(const Board& board, int twos);

}  // namespace tickhall::games::twenty48
