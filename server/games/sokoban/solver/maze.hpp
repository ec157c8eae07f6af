#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "games/sokoban/board.hpp"

namespace tickhall::games::sokoban::solver {

/// A square of a maze. They count from 1, so even the largest board's fit in 16 bits.
using Place = std::uint16_t;
inline constexpr Place wall = 0;

/// Forward, boxes are pushed to the goals. Backward, they are pulled from the goals to where they started.
enum class Way : std::uint8_t { forward, backward };

/// A push or a pull.
struct Shift {
  Place box = wall;
  Direction to = Direction::up;
};

/// The floor that the player could walk on if there were no boxes, and the position that a search starts from.
class Maze {
 public:
  /// The boxes on `fixed` count as walls.
  explicit Maze(const Board& board, std::span<const Square> fixed = {});

  /// One more than the last place.
  [[nodiscard]] Place size() const { return static_cast<Place>(squares_.size()); }
  [[nodiscard]] Square square_of(Place place) const { return squares_[place]; }
  [[nodiscard]] const std::array<Place, 4>& around(Place place) const { return neighbours_[place]; }
  [[nodiscard]] Place next(Place place, Direction to) const { return around(place)[static_cast<std::size_t>(to)]; }
  [[nodiscard]] Place before(Place place, Direction to) const { return next(place, opposite(to)); }

  [[nodiscard]] bool is_goal(Place place) const { return is_goal_[place] != 0; }
  [[nodiscard]] bool locks(Place place) const { return locking_ && is_goal(place); }
  /// With no other box in the way.
  [[nodiscard]] bool can_push(Place box, Direction to) const {
    return next(box, to) != wall && before(box, to) != wall && !locks(box);
  }

  /// The boxes and the goals are in rising order.
  [[nodiscard]] const std::vector<Place>& boxes() const { return boxes_; }
  [[nodiscard]] const std::vector<Place>& goals() const { return goals_; }
  [[nodiscard]] const std::vector<Place>& targets(Way way) const { return way == Way::forward ? goals_ : boxes_; }
  [[nodiscard]] static Place player() { return 1; }

  /// True if what lies outside the maze is already as a win needs it.
  [[nodiscard]] bool rest_is_solved() const { return rest_is_solved_; }

 private:
  bool locking_;
  bool rest_is_solved_ = true;
  std::vector<Square> squares_{nowhere};
  std::vector<std::array<Place, 4>> neighbours_{{}};
  std::vector<std::uint8_t> is_goal_{0};
  std::vector<Place> boxes_;
  std::vector<Place> goals_;
};

}  // namespace tickhall::games::sokoban::solver
