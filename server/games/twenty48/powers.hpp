#pragma once

// A board packed for the search and for undo. A tile is kept as its power of two, and 0 is an empty cell.

#include <array>
#include <cstdint>

#include "games/twenty48/board.hpp"

namespace tickhall::games::twenty48 {

inline constexpr std::size_t smallest_size = 3;
inline constexpr std::size_t largest_size = 8;

/// A byte a cell, the first cell in the lowest.
using PackedRow = std::uint64_t;
using Powers = std::array<PackedRow, largest_size>;

constexpr PackedRow power_at(PackedRow row, std::size_t cell) {
  return (row >> (8 * cell)) & 0xffU;
}

constexpr PackedRow power_in(PackedRow power, std::size_t cell) {
  return power << (8 * cell);
}

Powers pack(const Board& board);
Board unpack(const Powers& powers, std::size_t size);

}  // namespace tickhall::games::twenty48
