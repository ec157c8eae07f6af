#include "games/snake/house_steering.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "games/snake/food.hpp"
#include "games/snake/routes.hpp"

namespace tickhall::games::snake {
namespace {

/// In body widths. It sees no farther, so a long snake traps itself in the end and people can beat it.
constexpr int sight = 12;
constexpr int safe_room = 3;

struct Obstacles {
  std::span<const Snake> snakes;
  int side = 0;
  std::span<const Wall> walls;
};

/// How many body widths are free that way.
int room(const Snake& own, Direction to, const Obstacles& obstacles) {
  for (int free = 0; free < sight; ++free) {
    const Point ahead = moved(own.points.front(), to, (free + 1) * body_width);
    const auto blocks = [&](const Snake& snake) {
      // Another head may get there as soon, as when both make for one disc.
      const bool contested = &snake != &own && free < safe_room &&
                             distance_between(snake.points.front(), ahead) <= (free + 2) * body_width;
      return snake.alive && (contested || overlaps_square(snake, ahead));
    };
    const bool walled = touches_wall(ahead, obstacles.side) || distance_to(obstacles.walls, ahead) < body_width / 2;
    if (walled || std::ranges::any_of(obstacles.snakes, blocks)) return free;
  }
  return sight;
}

/// `to_food` gives a point's distance from the food that the snake makes for.
Direction best_heading(const Snake& own, const Obstacles& obstacles, const auto& to_food) {
  const Point head = own.points.front();
  const auto merit = [&](Direction to) {
    const bool reverses = to != own.heading && is_vertical(to) == is_vertical(own.heading);
    const int free = reverses ? -1 : room(own, to, obstacles);
    const bool nears = to_food(moved(head, to, body_width)) < to_food(head);
    const bool safe = free >= safe_room || (nears && free > 0 && to_food(head) <= (free + 1) * body_width);
    return std::tuple(safe, safe && nears, safe && nears && to == own.heading, free, to == own.heading);
  };
  return std::ranges::max(directions, {}, merit);
}

Direction heading_for_nearest(const Snake& own, const Obstacles& obstacles, std::span<const Point> food) {
  const Point target = std::ranges::min(food, {}, [&](Point disc) { return distance_between(own.points[0], disc); });
  return best_heading(own, obstacles, [&](Point point) { return distance_between(point, target); });
}

Obstacles obstacles_of(const Field& field) {
  return {{&field.snake, 1}, field.side, field.walls};
}

}  // namespace

std::optional<std::string> turn_action(const Snake& own, Direction to) {
  if (to == own.heading) return std::nullopt;
  return fmt::format(R"({{"kind":"turn","to":"{}"}})", name_of(to));
}

std::optional<std::string> house_turn(const Snake& own, std::span<const Snake> snakes, std::span<const Point> food,
                                      int side) {
  if (!own.turns.empty() || food.empty()) return std::nullopt;
  return turn_action(own, heading_for_nearest(own, {snakes, side}, food));
}

Direction house_heading(const Field& field) {
  const std::span food(field.food.data(), field.food.size());
  if (food.empty()) return field.snake.heading;
  if (field.walls.empty()) return heading_for_nearest(field.snake, obstacles_of(field), food);
  const Routes routes(field.side, field.walls, food);
  return best_heading(field.snake, obstacles_of(field), [&](Point point) { return routes.distance_from(point); });
}

bool food_is_lined_up(const Field& field, int widths_behind) {
  const Snake& snake = field.snake;
  const int widths = std::min(room(snake, snake.heading, obstacles_of(field)) - widths_behind, safe_room);
  for (int width = 1; width <= widths; ++width) {
    const Snake later{{moved(snake.points.front(), snake.heading, width * body_width)}};
    if (std::ranges::any_of(field.food, [&](Point food) { return head_within(later, food, food_reach); })) return true;
  }
  return false;
}

std::optional<std::string> house_move(const Field& field) {
  const Snake& snake = field.snake;
  if (!snake.turns.empty()) return std::nullopt;
  if (std::optional<std::string> turn = turn_action(snake, house_heading(field))) return turn;
  const bool boost = field.ticks_left && food_is_lined_up(field, safe_room);  // Only a timed run gains by it.
  if (boost == snake.boost) return std::nullopt;
  return fmt::format(R"({{"kind":"boost","on":{}}})", boost);
}

}  // namespace tickhall::games::snake
