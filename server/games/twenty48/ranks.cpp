#include "games/twenty48/ranks.hpp"

#include <bit>

namespace tickhall::games::twenty48 {

Ranks pack(const Board& board) {
  Ranks ranks{};
  for (std::size_t y = 0; y < board.size(); ++y) {
    for (std::size_t x = 0; x < board.size(); ++x) {
      const auto tile = static_cast<std::uint64_t>(board[y][x]);
      if (tile != 0) ranks.at(y) |= rank_in(static_cast<PackedRow>(std::countr_zero(tile)), x);
    }
  }
  return ranks;
}

Board unpack(const Ranks& ranks, std::size_t size) {
  Board board(size, std::vector<Tile>(size));
  for (std::size_t y = 0; y < size; ++y) {
    for (std::size_t x = 0; x < size; ++x) {
      if (const PackedRow rank = rank_at(ranks.at(y), x); rank != 0) board[y][x] = Tile{1} << rank;
    }
  }
  return board;
}

}  // namespace tickhall::games::twenty48
