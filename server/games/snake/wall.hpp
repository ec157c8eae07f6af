#pragma once

#include <algorithm>
#include <limits>
#include <span>

#include "games/direction.hpp"

namespace tickhall::games::snake {

/// A rectangle inside the field.
struct Wall {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;
};

/// Along whichever axis it is farther, as befits a square head.
inline int distance_to(std::span<const Wall> walls, Point point) {
  int nearest = std::numeric_limits<int>::max();
  for (const auto& [left, top, right, bottom] : walls) {
    nearest = std::min(nearest, std::max({0, left - point.x, point.x - right, top - point.y, point.y - bottom}));
  }
  return nearest;
}

}  // namespace tickhall::games::snake
