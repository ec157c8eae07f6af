#include "games/sokoban/ground.hpp"

#include <algorithm>

#include "games/sokoban/solver/deadlocks.hpp"
#include "games/sokoban/solver/maze.hpp"
#include "games/sokoban/square_map.hpp"

namespace tickhall::games::sokoban {
namespace {

/// All that the player could walk on, if only the boxes on `fixed` were there.
std::vector<Square> floor_of(const Board& board, std::span<const Square> fixed) {
  const solver::Maze maze(board, fixed);
  std::vector<Square> floor;
  for (solver::Place place = 1; place < maze.size(); ++place) floor.push_back(maze.square_of(place));
  return floor;
}

/// Where walls leave gaps, the border is made of boxes that cannot move.
std::vector<Square> inside_of(const Board& board) {
  return floor_of(board, is_open(board) ? frozen_boxes(Board(board.rows(), Rule::classic)) : std::vector<Square>());
}

}  // namespace

std::vector<std::string> ground_of(const Board& board) {
  SquareMap<bool> inside(board);
  for (const Square square : inside_of(board)) inside[square] = true;
  SquareMap<bool> dead(board);
  for (const Square square : dead_squares(board)) dead[square] = true;
  const auto symbol_at = [&](Square square) {
    if (board.is_wall(square)) return '#';
    if (board.is_goal(square)) return '.';
    if (!inside[square] && !board.has_box(square)) return '-';
    return dead[square] ? 'x' : ' ';
  };
  std::vector<std::string> rows;
  for (int y = 0; y < board.height(); ++y) {
    std::string& row = rows.emplace_back();
    for (int x = 0; x < board.width(); ++x) row += symbol_at(board.square_at({x, y}));
  }
  return rows;
}

bool is_open(const Board& board) {
  return std::ranges::any_of(floor_of(board, {}), [&](Square square) {
    return std::ranges::any_of(directions, [&](Direction to) { return board.next(square, to) == nowhere; });
  });
}

}  // namespace tickhall::games::sokoban
