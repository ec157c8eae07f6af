#pragma once

#include <map>

#include "games/sokoban/solver/matching.hpp"

namespace tickhall::games::sokoban::solver {

/// The least number of shifts that could bring the boxes to a way's targets, or nothing if none can.
/// It matches boxes with targets. Where that would cost too much, each box just takes its nearest.
class Bound {
 public:
  Bound(const Maze& maze, Way way, Effort& effort);

  [[nodiscard]] bool is_target(Place place) const { return nearest_[place] == 0; }
  [[nodiscard]] bool leads_to_target(Place place) const { return nearest_[place] != unreachable; }

  /// The boxes in `frozen` count as walls for the others.
  std::optional<int> of(std::span<const Place> boxes, const std::vector<Place>& frozen);
  /// For the boxes last given to `of`, which had a bound, with one of them moved.
  std::optional<int> after(Place from, Place to);

 private:
  const DistanceTable& table_for(const std::vector<Place>& frozen);

  const Maze* maze_;
  Way way_;
  Effort* effort_;
  std::vector<Distance> nearest_;
  int sum_of_nearest_ = 0;
  /// 0 on a board too large to match on.
  std::size_t most_tables_;
  std::map<std::vector<Place>, DistanceTable> tables_;
  const DistanceTable* table_ = nullptr;
  Matching matching_;
  Matching changed_;
};

}  // namespace tickhall::games::sokoban::solver
