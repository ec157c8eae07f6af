#include "games/snake/pit.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "games/snake/food.hpp"

namespace tickhall::games::snake {
namespace {

constexpr int scrap_spacing = 120;

/// A pinwheel: every snake runs clockwise beside a wall, as far from the wall ahead as any other, and no two meet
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

bool is_free(const Pit& pit, Point place) {
  const auto in_the_way = [&](const Snake& snake) { return snake.alive && !leaves_room_for_food(snake, place); };
  return std::ranges::none_of(pit.snakes, in_the_way) && std::ranges::count(pit.food, place) == 0;
}

/// Drawing until a point is free is uniform too, and far cheaper than listing the points of so large a field.
void place_food(Pit& pit, Random& random) {
  constexpr int most_draws = 256;
  const auto points = static_cast<std::uint32_t>(((pit.side - (2 * food_margin)) / food_spacing) + 1);
  const auto draw = [&] { return food_margin + (static_cast<int>(random.below(points)) * food_spacing); };
  for (int tries = 0; tries < most_draws; ++tries) {
    if (const Point place{draw(), draw()}; is_free(pit, place)) return pit.food.push_back(place);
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

std::optional<Death> collision(const Pit& pit, const Snake& snake) {
  if (hits_wall(snake, pit.side)) return Death::wall;
  if (hits_itself(snake)) return Death::body;
  std::optional<Death> death;
  for (const Snake& other : pit.snakes) {
    if (&other == &snake || !other.alive) continue;
    if (!heads_overlap(snake, other)) {
      if (overlaps_square(other, snake.points.front())) death = Death::snake;
    } else if (length_of(snake) <= length_of(other)) {
      return Death::head;
    }
  }
  return death;
}

}  // namespace

Pit opening_pit(int side, std::size_t seats, Random& random) {
  Pit pit{.side = side};
  for (std::size_t seat = 0; seat < seats; ++seat) pit.snakes.push_back(opening_snake(side, seat, seats));
  for (std::size_t seat = 0; seat < seats; ++seat) place_food(pit, random);
  return pit;
}

Clash advance(Pit& pit, Random& random) {
  for (Snake& snake : pit.snakes) {
    if (!snake.alive) continue;
    take_turn(snake);
    move(snake);
  }

  const std::size_t meals = eat(pit.snakes, pit.food);
  Clash clash{.ate = eat(pit.snakes, pit.scraps) + meals > 0};
  for (std::size_t meal = 0; meal < meals; ++meal) place_food(pit, random);

  for (const Snake& snake : pit.snakes) clash.deaths.push_back(snake.alive ? collision(pit, snake) : std::nullopt);
  for (std::size_t seat = 0; seat < pit.snakes.size(); ++seat) {
    if (clash.deaths[seat]) remove_snake(pit, seat);
  }
  return clash;
}

void remove_snake(Pit& pit, std::size_t seat) {
  Snake& snake = pit.snakes.at(seat);
  snake.alive = false;
  const auto inside = [&](int at) { return std::clamp(at, food_margin, pit.side - food_margin); };
  for (int distance = scrap_spacing / 2; distance <= length_of(snake); distance += scrap_spacing) {
    const Point point = point_behind_head(snake, distance);
    pit.scraps.push_back({inside(point.x), inside(point.y)});
  }
  std::ranges::sort(pit.scraps, {}, [](Point point) { return std::pair(point.y, point.x); });
}

}  // namespace tickhall::games::snake
