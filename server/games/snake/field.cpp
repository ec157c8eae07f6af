#include "games/snake/field.hpp"

namespace tickhall::games::snake {
namespace {

constexpr int opening_length = 300;
constexpr int food_radius = 30;
constexpr int food_spacing = 30;
constexpr int food_margin = 60;
constexpr int reach = 60;
constexpr int meal_points = 20;
constexpr int meal_growth = 60;

void place_food(Field& field, Random& random) {
  const std::vector<Point> places = food_places(field);
  field.food = places.empty() ? std::nullopt : std::optional(random.pick(places));
}

bool eat(Field& field, Random& random) {
  if (!field.food || !head_within(field.snake, *field.food, reach)) return false;
  field.snake.score += meal_points;
  field.snake.grow += meal_growth;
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
  std::vector<Point> places;
  for (int y = food_margin; y <= field.side - food_margin; y += food_spacing) {
    for (int x = food_margin; x <= field.side - food_margin; x += food_spacing) {
      const Point place{x, y};
      if (!head_within(field.snake, place, reach) && !overlaps_disc(field.snake, place, food_radius)) {
        places.push_back(place);
      }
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

}  // namespace tickhall::games::snake
