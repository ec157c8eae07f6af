#include "games/twenty48/board.hpp"

#include <algorithm>
#include <utility>

namespace tickhall::games::twenty48 {
namespace {

int size_of(const Board& board) {
  return static_cast<int>(board.size());
}

/// One row or column, counted from the side that the tiles slide to.
class Track {
 public:
  Track(const Board& board, Direction to, int line) : step_(moved({}, opposite(to))) {
    const int edge = to == Direction::up || to == Direction::left ? 0 : size_of(board) - 1;
    first_ = is_vertical(to) ? Point{line, edge} : Point{edge, line};
  }

  Point operator[](int depth) const { return {first_.x + (depth * step_.x), first_.y + (depth * step_.y)}; }

 private:
  Point first_;
  Point step_;
};

/// In place, since a tile only goes to a cell that has been dealt with.
std::int64_t slide_all(Board& board, Direction to, const auto& on_slide) {
  const int size = size_of(board);
  std::int64_t points = 0;
  for (int line = 0; line < size; ++line) {
    const Track track(board, to, line);
    int filled = 0;
    Tile may_merge = 0;
    for (int depth = 0; depth < size; ++depth) {
      const Tile tile = std::exchange(tile_at(board, track[depth]), 0);
      if (tile == 0) continue;
      const bool merges = tile == may_merge;
      filled += merges ? 0 : 1;
      tile_at(board, track[filled - 1]) += tile;
      points += merges ? 2 * tile : 0;
      may_merge = merges ? 0 : tile;
      on_slide(Slide{track[depth], track[filled - 1], tile});
    }
  }
  return points;
}

}  // namespace

Move slide(Board board, Direction to) {
  Move move{.board = std::move(board)};
  move.points = slide_all(move.board, to, [&](const Slide& each) { move.slides.push_back(each); });
  return move;
}

std::int64_t slide_in_place(Board& board, Direction to) {
  return slide_all(board, to, [](const Slide&) {});
}

bool can_slide(const Board& board, Direction to) {
  for (int line = 0; line < size_of(board); ++line) {
    const Track track(board, to, line);
    for (int depth = 1; depth < size_of(board); ++depth) {
      const Tile tile = tile_at(board, track[depth]);
      const Tile ahead = tile_at(board, track[depth - 1]);
      if (tile != 0 && (ahead == 0 || ahead == tile)) return true;
    }
  }
  return false;
}

bool can_move(const Board& board) {
  return std::ranges::any_of(directions, [&](Direction to) { return can_slide(board, to); });
}

std::uint32_t count_empty(const Board& board) {
  std::ptrdiff_t count = 0;
  for (const auto& row : board) count += std::ranges::count(row, 0);
  return static_cast<std::uint32_t>(count);
}

Point empty_cell(const Board& board, std::uint32_t number) {
  std::uint32_t seen = 0;
  for (int y = 0;; ++y) {
    for (int x = 0; x < size_of(board); ++x) {
      seen += tile_at(board, {x, y}) == 0 ? 1U : 0U;
      if (seen > number) return {x, y};
    }
  }
}

Tile largest_tile(const Board& board) {
  Tile largest = 0;
  for (const auto& row : board) largest = std::max(largest, std::ranges::max(row));
  return largest;
}

}  // namespace tickhall::games::twenty48
