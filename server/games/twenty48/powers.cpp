#include "games/twenty48/powers.hpp"

#include <bit>

namespace tickhall::games::twenty48 {

Powers pack(const Board& board) {
  Powers powers{};
  for (std::size_t y = 0; y < board.size(); ++y) {
    PackedRow row = 0;
    for (std::size_t x = 0; x < board.size(); ++x) {
      const auto tile = static_cast<std::uint64_t>(board[y][x]);
      row |= power_in(static_cast<PackedRow>(std::countr_zero(tile | (tile == 0 ? 1U : 0U))), x);
    }
    powers.at(y) = row;
  }
  return powers;
}

Board unpack(const Powers& powers, std::size_t size) {
  Board board(size, std::vector<Tile>(size));
  for (std::size_t y = 0; y < size; ++y) {
    for (std::size_t x = 0; x < size; ++x) {
      if (const PackedRow power = power_at(powers.at(y), x); power != 0) board[y][x] = Tile{1} << power;
    }
  }
  return board;
}

}  // namespace tickhall::games::twenty48
