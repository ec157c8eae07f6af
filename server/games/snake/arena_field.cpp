#include "games/snake/arena_field.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "games/snake/food.hpp"

namespace tickhall::games::snake {
namespace {

constexpr int scrap_spacing = 120;

/// Every snake runs clockwise beside a wall, as far from the wall ahead as any other, and no two meet
/// unless they are steered to. Seats 0 and 1 lie opposite each other, and so on in pairs.
Snake opening_snake(int side, std::size_t seat, std::size_t seats) {
  constexpr std::array<std::size_t, 4> quarter_turns{0, 2, 1, 3};
  constexpr std::array headings{Direction::right, Direction::down, Direction::left, Direction::up};
  const int lane_in_sixteenths = seat >= headings.size() ? 3 : (seats > headings.size() ? 5 : 4);
  const std::size_t turns = quarter_turns.at(seat % headings.size());
  Point head{side * 7 / 16, side * lane_in_sixteenths / 16};
  for (std::size_t turn = 0; turn < turns; ++turn) head = {side - head.y, head.x};
  return {.points = {head, moved(head, headings.at(turns), -opening_length)}, .heading = headings.at(turns)};
}

bool is_free(const ArenaField& field, Point place) {
  const auto in_the_way = [&](const Snake& snake) { return snake.alive && !leaves_room_for_food(snake, place); };
  return std::ranges::none_of(field.snakes, in_the_way) && std::ranges::count(field.food, place) == 0;
}

/// Drawing until a point is free is uniform too, and far cheaper than listing the points of so large a field.
void place_food(ArenaField& field, Random& random) {
  constexpr int most_draws = 256;
  const auto points = static_cast<std::uint32_t>(((field.side - (2 * food_margin)) / food_spacing) + 1);
  const auto draw = [&] { return food_margin + (static_cast<int>(random.below(points)) * food_spacing); };
  for (int tries = 0; tries < most_draws; ++tries) {
    if (const Point place{draw(), draw()}; is_free(field, place)) return field.food.push_back(place);
  }
}

/// Two heads that reach one disc together both get it.
std::size_t eat(std::vector<Snake>& snakes, std::vector<Point>& discs) {
  return std::erase_if(discs, [&](Point disc) {
    bool eaten = false;
    for (Snake& snake : snakes) eaten = (snake.alive && eat_if_in_reach(snake, disc)) || eaten;
    return eaten;
  });
}

std::optional<Death> collision(const ArenaField& field, const Snake& snake) {
  if (hits_wall(snake, field.side)) return Death::wall;
  if (hits_itself(snake)) return Death::body;
  std::optional<Death> death;
  for (const Snake& other : field.snakes) {
    if (&other == &snake || !other.alive) continue;
    const std::optional<Death> on_other = death_on(snake, other);
    if (on_other == Death::head) return on_other;
    if (on_other) death = on_other;
  }
  return death;
}

}  // namespace

std::optional<Death> death_on(const Snake& snake, const Snake& other) {
  if (heads_overlap(snake, other)) {
    return length_of(snake) <= length_of(other) ? std::optional(Death::head) : std::nullopt;
  }
  return overlaps_square(other, snake.points.front()) ? std::optional(Death::snake) : std::nullopt;
}

std::vector<Point> scraps_of(const Snake& snake) {
  std::vector<Point> scraps;
  const int length = length_of(snake);
  for (int distance = scrap_spacing / 2; distance <= length; distance += scrap_spacing) {
    scraps.push_back(point_behind_head(snake, distance));
  }
  return scraps;
}

ArenaField opening_arena(int side, std::size_t seats, Random& random) {
  ArenaField field{.side = side};
  for (std::size_t seat = 0; seat < seats; ++seat) field.snakes.push_back(opening_snake(side, seat, seats));
  for (std::size_t seat = 0; seat < seats; ++seat) place_food(field, random);
  return field;
}

ArenaMovement advance(ArenaField& field, Random& random) {
  turn_and_move(field.snakes);
  const std::size_t meals = eat(field.snakes, field.food);
  ArenaMovement movement{.ate = eat(field.snakes, field.scraps) + meals > 0};
  for (std::size_t meal = 0; meal < meals; ++meal) place_food(field, random);

  for (const Snake& snake : field.snakes)
    movement.deaths.push_back(snake.alive ? collision(field, snake) : std::nullopt);
  for (std::size_t seat = 0; seat < field.snakes.size(); ++seat) {
    if (movement.deaths[seat]) remove_snake(field, seat);
  }
  return movement;
}

void remove_snake(ArenaField& field, std::size_t seat) {
  Snake& snake = field.snakes.at(seat);
  snake.alive = false;
  const auto inside = [&](int at) { return std::clamp(at, food_margin, field.side - food_margin); };
  for (const Point point : scraps_of(snake)) field.scraps.push_back({inside(point.x), inside(point.y)});
  std::ranges::sort(field.scraps, {}, [](Point point) { return std::pair(point.y, point.x); });
}

}  // namespace tickhall::games::snake
