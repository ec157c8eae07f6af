#include "games/snake/routes.hpp"

#include <algorithm>
#include <cstdint>

#include "games/snake/food.hpp"

namespace tickhall::games::snake {

Routes::Routes(int side, std::span<const Wall> walls, std::span<const Point> food)
    : side_(side), distances_(index_of({side, side}) + 1, unreachable) {
  std::vector<std::uint8_t> closed(distances_.size());
  for (const auto& [left, top, right, bottom] : walls) {
    for (int y = top + (body_width / 2); y < bottom; y += food_spacing) {
      for (int x = left + (body_width / 2); x < right; x += food_spacing) closed[index_of({x, y})] = 1;
    }
  }
  std::vector<Point> reached;
  reached.reserve(distances_.size());
  const auto reach = [&](Point point, int distance) {
    const std::size_t index = index_of(point);
    if (closed[index] != 0 || touches_wall(point, side)) return;
    closed[index] = 1;
    distances_[index] = distance;
    reached.push_back(point);
  };
  for (const Point point : food) reach(point, 0);
  // NOLINTNEXTLINE(modernize-loop-convert): it grows meanwhile.
  for (std::size_t next = 0; next < reached.size(); ++next) {
    const Point from = reached[next];
    const int distance = distance_from(from) + food_spacing;
    for (const Direction to : directions) reach(moved(from, to, food_spacing), distance);
  }
}

std::size_t Routes::index_of(Point point) const {
  const auto line = [&](int at) {
    return static_cast<std::size_t>((std::clamp(at, 0, side_) + (food_spacing / 2)) / food_spacing);
  };
  return (line(point.y) * (line(side_) + 1)) + line(point.x);
}

}  // namespace tickhall::games::snake
