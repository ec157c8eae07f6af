#pragma once

#include <optional>

#include "games/sokoban/solver/effort.hpp"
#include "games/sokoban/solver/maze.hpp"

namespace tickhall::games::sokoban::solver {

/// The pushes of a win, or nothing if there is none. The maze must have as many goals as boxes, and at least one.
/// It searches forward from the start and backward from the goals, until the two meet or either has seen everything.
std::optional<std::vector<Shift>> search(const Maze& maze, Effort& effort);

}  // namespace tickhall::games::sokoban::solver
