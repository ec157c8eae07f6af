#include "games/sokoban/floor.hpp"

#include <algorithm>
#include <vector>

namespace tickhall::games::sokoban {

Floor::Floor(const Board& board, Square lifted)
    : offsets_{-board.width(), board.width(), -1, 1}, open_sides_(board), order_(board), component_(board) {
  for (Square square = 0; square < board.size(); ++square) {
    const Point point = board.point_of(square);
    for (const Direction to : directions) {
      const Square beside = board.square_at(moved(point, to));
      if (beside == nowhere || (beside != lifted && !board.is_free(beside))) continue;
      open_sides_[square] |= static_cast<std::uint8_t>(1U << static_cast<unsigned>(to));
    }
  }
  find_components(board);
}

/// Hopcroft and Tarjan's method, without recursion because a board may have 65,025 squares.
void Floor::find_components(const Board& board) {
  struct Visit {
    Square parent = nowhere;
    /// The earliest square that is one step from this one or from any found through it.
    int low = 0;
    std::uint8_t sides_tried = 0;
  };
  SquareMap<Visit> visits(board);
  std::vector<Square> found;
  const auto enter = [&](Square square, Square parent) {
    found.push_back(square);
    order_[square] = static_cast<int>(found.size());
    visits[square] = {parent, order_[square]};
    return square;
  };
  for (Square here = enter(board.player(), nowhere); here != nowhere;) {
    Visit& visit = visits[here];
    if (visit.sides_tried == directions.size()) {
      here = visit.parent;
      visits[here].low = std::min(visits[here].low, visit.low);
    } else if (const Square beside = next(here, directions.at(visit.sides_tried++)); beside != nowhere) {
      if (order_[beside] == 0) {
        here = enter(beside, here);
      } else {
        visit.low = std::min(visit.low, order_[beside]);
      }
    }
  }
  for (const Square square : found) {
    const Visit& visit = visits[square];
    component_[square] = visit.low >= order_[visit.parent] ? square : component_[visit.parent];
  }
}

Square Floor::component_of(Square square, Direction to) const {
  const Square beside = next(square, to);
  return component_[order_[beside] > order_[square] ? beside : square];
}

bool Floor::joins(Square box, Direction from, Direction to) const {
  // Two steps from one square lie on a common loop exactly if they are in the same biconnected component.
  return component_of(box, from) == component_of(box, to);
}

std::optional<int> Floor::steps_around(Square box, Direction from, Direction to) const {
  if (from == to) return 0;
  const Square start = next(box, from);
  if (to != opposite(from)) return next(start, to) != nowhere ? std::optional(2) : std::nullopt;
  for (const Direction aside : directions) {
    if (is_vertical(aside) != is_vertical(to) && next(next(next(start, aside), to), to) != nowhere) return 4;
  }
  return std::nullopt;
}

}  // namespace tickhall::games::sokoban
