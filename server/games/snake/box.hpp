#pragma once

#include <algorithm>

#include "games/direction.hpp"

namespace tickhall::games::snake {

/// A rectangle, with its edges.
struct Box {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;

  bool operator==(const Box&) const = default;
};

constexpr Box box_between(Point one, Point other) {
  return {std::min(one.x, other.x), std::min(one.y, other.y), std::max(one.x, other.x), std::max(one.y, other.y)};
}

constexpr Box widened(const Box& box, int by) {
  return {box.left - by, box.top - by, box.right + by, box.bottom + by};
}

constexpr Box box_around(Point centre, int reach) {
  return widened(box_between(centre, centre), reach);
}

constexpr bool overlap(const Box& one, const Box& other) {
  return one.left <= other.right && other.left <= one.right && one.top <= other.bottom && other.top <= one.bottom;
}

/// How far the point is outside, along the axis on which that is farther. It is negative inside.
constexpr int distance_outside(const Box& box, Point point) {
  return std::max({box.left - point.x, point.x - box.right, box.top - point.y, point.y - box.bottom});
}

constexpr bool contains(const Box& box, Point point) {
  return distance_outside(box, point) <= 0;
}

}  // namespace tickhall::games::snake
