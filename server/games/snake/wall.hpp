#pragma once

#include <algorithm>
#include <limits>
#include <span>

#include "games/snake/box.hpp"

namespace tickhall::games::snake {

/// One of a maze's.
using Wall = Box;

/// To the nearest, along the axis on which that is farther, since a head is square.
inline int distance_to(std::span<const Wall> walls, Point point) {
  int nearest = std::numeric_limits<int>::max();
  for (const Wall& wall : walls) nearest = std::min(nearest, std::max(0, distance_outside(wall, point)));
  return nearest;
}

}  // namespace tickhall::games::snake
