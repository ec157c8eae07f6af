#pragma once

#include <vector>

#include "games/sokoban/board.hpp"

namespace tickhall::games::sokoban {

/// A value for each square of a board, and one for `nowhere`.
template <typename Value>
class SquareMap {
 public:
  explicit SquareMap(const Board& board) : slots_(static_cast<std::size_t>(board.size()) + 1) {}

  Value& operator[](Square square) { return slots_[index_of(square)].value; }
  const Value& operator[](Square square) const { return slots_[index_of(square)].value; }

 private:
  /// Keeps std::vector<bool> away.
  struct Slot {
    Value value{};
  };

  static std::size_t index_of(Square square) { return square == nowhere ? 0 : static_cast<std::size_t>(square) + 1; }

  std::vector<Slot> slots_;
};

}  // namespace tickhall::games::sokoban
