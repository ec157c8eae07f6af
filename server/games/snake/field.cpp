#include "games/snake/field.hpp"

#include <algorithm>
#include <cstdlib>

#include "games/snake/food.hpp"

namespace tickhall::games::snake {
namespace {

void place_food(Field& field, Random& random) {
  const std::vector<Point> places = food_places(field);
  field.food = places.empty() ? std::nullopt : std::optional(random.pick(places));
}

bool eat(Field& field, Random& random) {
  if (!field.food || !eat_if_in_reach(field.snake, *field.food)) return false;
  place_food(field, random);
  return true;
}

std::optional<Ending> collision(const Field& field) {
  if (hits_wall(field.snake, field.side)) return Ending::wall;
  if (hits_itself(field.snake)) return Ending::body;
  return std::nullopt;
}

}  // namespace

Field opening_field(int side, Random& random) {
  const Point head{side / 2, side / 2};
  Field field{.side = side, .snake = {.points = {head, moved(head, Direction::right, opening_length)}}};
  place_food(field, random);
  return field;
}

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
  return places;
}

Movement advance(Field& field, Random& random) {
  take_turn(field.snake);
  move(field.snake);
  const bool ate = eat(field, random);
  const std::optional<Ending> death = collision(field);
  field.snake.alive = !death;
  if (!death && !field.food) return {ate, Ending::full};
  return {ate, death};
}

int calm_ticks(const Field& field) {
  const Snake& snake = field.snake;
  if (!snake.turns.empty() || !field.food) return 0;
  const Point head = snake.points.front();
  const int to_food = std::max(std::abs(head.x - field.food->x), std::abs(head.y - field.food->y)) - food_reach;
  return std::max(std::min(to_food, clearance(snake, field.side)) - 1, 0) / speed_of(snake);
}

}  // namespace tickhall::games::snake
