#pragma once

#include "games/puzzle/rules.hpp"
#include "games/sokoban/board.hpp"

namespace tickhall::games::sokoban {

/// Runs the solver within the bounds of one hint.
puzzle::Advice advise(const Board& board, const std::stop_token& stop);

/// What is left of a plan once the player has made none or some of its pushes, by walks of their own. `board` is the
/// position after `played`. Empty if they made any other push. It decides when a hint is logged, so it is part of
/// the rules.
puzzle::Line rejoin_plan(const Board& board, puzzle::LineView plan, puzzle::LineView played);

}  // namespace tickhall::games::sokoban
