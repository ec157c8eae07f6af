#pragma once

#include "games/sokoban/solver/effort.hpp"
#include "games/sokoban/solver/maze.hpp"

namespace tickhall::games::sokoban::solver {

/// The pushes of a win as LURD, with the shortest walks between them.
std::string line_of(const Maze& maze, std::span<const Shift> pushes, Effort& effort);

/// The pushes of the win with fewest moves, among those that keep to the layouts of a known win and about `nearby`
/// others around them. Where that is all there are, no win is shorter.
std::vector<Shift> shorten(const Maze& maze, std::span<const Shift> pushes, std::size_t nearby, Effort& effort);

}  // namespace tickhall::games::sokoban::solver
