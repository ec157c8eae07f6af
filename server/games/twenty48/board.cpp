#include "games/twenty48/board.hpp"

#include <algorithm>
#include <utility>

namespace tickhall::games::twenty48 {
namespace {

int size_of(const Board& board) {
  return static_cast<int>(board.size());
}

/// A cell of one row or column, counted from the side that the tiles slide to.
Point cell_of(const Board& board, Direction to, int line, int depth) {
  const int along = to == Direction::up || to == Direction::left ? depth : size_of(board) - 1 - depth;
  return is_vertical(to) ? Point{line, along} : Point{along, line};
}

/// In place, since a tile only goes to a cell that has been dealt with.
void slide_line(Direction to, int line, Move& move) {
  Board& board = move.board;
  int filled = 0;
  Tile may_merge = 0;
  for (int depth = 0; depth < size_of(board); ++depth) {
    const Point from = cell_of(board, to, line, depth);
    const Tile tile = std::exchange(tile_at(board, from), 0);
    if (tile == 0) continue;
    const bool merges = tile == may_merge;
    if (!merges) ++filled;
    const Point target = cell_of(board, to, line, filled - 1);
    tile_at(board, target) += tile;
    if (merges) move.points += 2 * tile;
    may_merge = merges ? 0 : tile;
    move.slides.push_back({from, target, tile});
  }
}

}  // namespace

Move slide(Board board, Direction to) {
  Move move{.board = std::move(board)};
  move.slides.reserve(move.board.size() * move.board.size());
  for (int line = 0; line < size_of(move.board); ++line) slide_line(to, line, move);
  return move;
}

bool can_slide(const Board& board, Direction to) {
  for (int line = 0; line < size_of(board); ++line) {
    for (int depth = 1; depth < size_of(board); ++depth) {
      const Tile tile = tile_at(board, cell_of(board, to, line, depth));
      const Tile ahead = tile_at(board, cell_of(board, to, line, depth - 1));
      if (tile != 0 && (ahead == 0 || ahead == tile)) return true;
    }
  }
  return false;
}

bool can_move(const Board& board) {
  return std::ranges::any_of(directions, [&](Direction to) { return can_slide(board, to); });
}

std::vector<Point> empty_cells(const Board& board) {
  std::vector<Point> cells;
  cells.reserve(board.size() * board.size());
  for (int y = 0; y < size_of(board); ++y) {
    for (int x = 0; x < size_of(board); ++x) {
      if (tile_at(board, {x, y}) == 0) cells.push_back({x, y});
    }
  }
  return cells;
}

Tile largest_tile(const Board& board) {
  Tile largest = 0;
  for (const auto& row : board) largest = std::max(largest, std::ranges::max(row));
  return largest;
}

}  // namespace tickhall::games::twenty48
