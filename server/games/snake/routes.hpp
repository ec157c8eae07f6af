#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "games/snake/wall.hpp"

namespace tickhall::games::snake {

/// How far the nearest food is from each point of the food's lattice, going round walls. It is no part of the rules.
class Routes {
 public:
  static constexpr int unreachable = 1 << 20;

  Routes(int side, std::span<const Wall> walls, std::span<const Point> food);

  /// From the point of the lattice that is nearest.
  [[nodiscard]] int distance_from(Point point) const { return distances_[index_of(point)]; }

 private:
  [[nodiscard]] std::size_t index_of(Point point) const;

  int side_;
  std::vector<int> distances_;
};

}  // namespace tickhall::games::snake
