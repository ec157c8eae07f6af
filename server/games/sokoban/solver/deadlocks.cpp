#include "games/sokoban/solver/deadlocks.hpp"

#include <algorithm>

#include "games/sokoban/solver/freeze.hpp"

namespace tickhall::games::sokoban {

std::vector<Square> dead_squares(const Board& board) {
  const solver::Maze maze(board);
  const solver::Freeze freeze(maze);
  std::vector<Square> dead;
  for (solver::Place place = 1; place < maze.size(); ++place) {
    if (freeze.is_dead(place)) dead.push_back(maze.square_of(place));
  }
  std::ranges::sort(dead);
  return dead;
}

std::vector<Square> frozen_boxes(const Board& board) {
  const solver::Maze maze(board);
  solver::Layout layout(maze);
  layout.set(maze.boxes());
  solver::Freeze freeze(maze);
  std::vector<Square> frozen;
  for (const solver::Place box : freeze.frozen_boxes(layout)) frozen.push_back(maze.square_of(box));
  std::ranges::sort(frozen);
  return frozen;
}

}  // namespace tickhall::games::sokoban
