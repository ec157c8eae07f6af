#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "games/sokoban/board.hpp"
#include "games/sokoban/square_map.hpp"

namespace tickhall::games::sokoban {

/// The squares that the player can reach once one box is lifted off the board. Building it takes one pass over them,
/// after which it answers without a search, wherever that box is put down.
class Floor {
 public:
  Floor(const Board& board, Square lifted);

  /// `nowhere` if a wall or another box is there.
  [[nodiscard]] Square next(Square square, Direction to) const {
    const auto side = static_cast<std::size_t>(to);
    return (open_sides_[square] & (1U << side)) != 0 ? square + offsets_.at(side) : nowhere;
  }

  /// Whether the player can walk from one side of the box to another. Both sides must be floor.
  [[nodiscard]] bool joins(Square box, Direction from, Direction to) const;

  /// The length of that walk, if it can keep to the eight squares around the box.
  [[nodiscard]] std::optional<int> steps_around(Square box, Direction from, Direction to) const;

 private:
  void find_components(const Board& board);
  [[nodiscard]] Square component_of(Square square, Direction to) const;

  std::array<int, directions.size()> offsets_;
  /// A bit for each direction.
  SquareMap<std::uint8_t> open_sides_;
  /// When a depth-first search from the player came to each square, from 1.
  SquareMap<int> order_;
  /// The biconnected component of the step by which it came, named by one of its squares.
  SquareMap<Square> component_;
};

}  // namespace tickhall::games::sokoban
