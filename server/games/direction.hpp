#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>
#include <string_view>

namespace tickhall::games {

enum class Direction : std::uint8_t { up, down, left, right };

inline constexpr std::array directions{Direction::up, Direction::down, Direction::left, Direction::right};

constexpr std::string_view name_of(Direction direction) {
  constexpr std::array<std::string_view, 4> names{"up", "down", "left", "right"};
  return names.at(static_cast<std::size_t>(direction));
}

constexpr bool is_vertical(Direction direction) {
  return direction == Direction::up || direction == Direction::down;
}

constexpr Direction opposite(Direction direction) {
  if (is_vertical(direction)) return direction == Direction::up ? Direction::down : Direction::up;
  return direction == Direction::left ? Direction::right : Direction::left;
}

/// x grows right and y grows down.
struct Point {
  int x = 0;
  int y = 0;

  bool operator==(const Point&) const = default;
};

constexpr Point moved(Point from, Direction to, int distance = 1) {
  const int signed_distance = to == Direction::up || to == Direction::left ? -distance : distance;
  return is_vertical(to) ? Point{from.x, from.y + signed_distance} : Point{from.x + signed_distance, from.y};
}

/// Along the axes.
inline int distance_between(Point one, Point other) {
  return std::abs(one.x - other.x) + std::abs(one.y - other.y);
}

}  // namespace tickhall::games
