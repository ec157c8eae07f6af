#pragma once

#include "games/sokoban/solver/distances.hpp"
#include "games/sokoban/solver/layout.hpp"

namespace tickhall::games::sokoban::solver {

/// Finds dead squares, from which no box reaches a goal, and frozen boxes, which no winning line moves again.
class Freeze {
 public:
  explicit Freeze(const Maze& maze);

  [[nodiscard]] bool is_dead(Place place) const { return to_goal_[place] == unreachable; }

  /// Valid until the next call.
  const std::vector<Place>& frozen_boxes(const Layout& layout);

  /// True if the box just pushed here is frozen, and it or one that it touches is frozen off a goal.
  bool loses(const Layout& layout, Place box);

 private:
  [[nodiscard]] bool can_move(Place box, const auto& is_fixed) const;
  void drop_movable();

  const Maze* maze_;
  std::vector<Distance> to_goal_;
  std::vector<Place> frozen_;
  /// All 0 between calls.
  std::vector<std::uint8_t> is_frozen_;
  std::vector<Place> to_check_;
};

}  // namespace tickhall::games::sokoban::solver
