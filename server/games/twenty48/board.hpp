#pragma once

#include <cstdint>
#include <vector>

#include "games/direction.hpp"

namespace tickhall::games::twenty48 {

using Tile = std::int64_t;

/// Rows from the top; 0 is an empty cell.
using Board = std::vector<std::vector<Tile>>;

/// Where one tile went, and its value before the move.
struct Slide {
  Point from;
  Point to;
  Tile value = 0;
};

struct Move {
  Board board;
  std::int64_t points = 0;
  std::vector<Slide> slides;
};

/// Slides and merges, and adds no tile.
Move slide(Board board, Direction to);

/// The same without the list of slides. Returns the points.
std::int64_t slide_in_place(Board& board, Direction to);

/// Whether sliding would change the board.
bool can_slide(const Board& board, Direction to);
bool can_move(const Board& board);

std::uint32_t count_empty(const Board& board);
/// They are counted from 0, row by row from the top.
Point empty_cell(const Board& board, std::uint32_t number);

Tile largest_tile(const Board& board);

/// Reads a const board, and writes any other.
inline auto& tile_at(auto& board, Point cell) {
  return board[static_cast<std::size_t>(cell.y)][static_cast<std::size_t>(cell.x)];
}

}  // namespace tickhall::games::twenty48
