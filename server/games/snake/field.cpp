#include "games/snake/field.hpp"

#include <algorithm>
#include <cstdlib>

#include "games/snake/food.hpp"

namespace tickhall::games::snake {
namespace {

int farther_axis(Point one, Point other) {
  return std::max(std::abs(one.x - other.x), std::abs(one.y - other.y));
}

}  // namespace

std::vector<Point> food_places(const Field& field) {
  // Most of the field is too far from the snake to need a closer look.
  const auto [left, right] = std::ranges::minmax(field.snake.points, {}, &Point::x);
  const auto [top, bottom] = std::ranges::minmax(field.snake.points, {}, &Point::y);
  std::vector<Point> places;
  const auto across = static_cast<std::size_t>(field.side / food_spacing);
  places.reserve(across * across);
  for (int y = food_margin; y <= field.side - food_margin; y += food_spacing) {
    for (int x = food_margin; x <= field.side - food_margin; x += food_spacing) {
      const bool far = std::max({left.x - x, x - right.x, top.y - y, y - bottom.y}) > food_reach;
      if (far || leaves_room_for_food(field.snake, {x, y})) places.push_back({x, y});
    }
  }
  // No head can then eat two at once, or one through a wall.
  for (const Point food : field.food) {
    std::erase_if(places, [&](Point place) { return farther_axis(place, food) <= 2 * food_reach; });
  }
  if (!field.walls.empty()) {
    std::erase_if(places, [&](Point place) { return distance_to(field.walls, place) < food_margin; });
  }
  return places;
}

int calm_ticks(const Field& field) {
  const Snake& snake = field.snake;
  if (!snake.turns.empty() || field.food.empty()) return 0;
  const Point head = snake.points.front();
  int free = std::min(clearance(snake, field.side), distance_to(field.walls, head) - (body_width / 2));
  for (const Point food : field.food) free = std::min(free, farther_axis(head, food) - food_reach);
  const int ticks = std::max(free - 1, 0) / speed_of(snake);
  return field.ticks_left ? std::clamp(*field.ticks_left - 1, 0, ticks) : ticks;
}

void pass_calm_ticks(Field& field, int ticks) {
  move(field.snake, ticks);
  if (field.ticks_left) *field.ticks_left -= ticks;
}

}  // namespace tickhall::games::snake
