#include "games/snake/royale/field.hpp"

#include <numeric>
#include <tuple>
#include <utility>

#include "games/snake/food.hpp"
#include "games/snake/royale/walls.hpp"

namespace tickhall::games::snake::royale {
namespace {

Box food_area(const Box& walls) {
  return widened(walls, -food_margin);
}

/// Of several that a snake dies on at once, the highest is its killer. Seats are left out, since they must not matter.
auto killer_rank(Death death, const Snake& other) {
  const Point head = other.points.front();
  return std::tuple(death == Death::head, length_of(other), head.y, head.x, other.heading);
}

}  // namespace

std::vector<Snake> opening_snakes(int side, std::size_t seats, Random& random) {
  const int across = square_root(static_cast<int>(seats));
  std::vector<int> squares(static_cast<std::size_t>(across) * static_cast<std::size_t>(across));
  std::iota(squares.begin(), squares.end(), 0);
  const auto middle_of = [&](int line) { return ((2 * line) + 1) * side / (2 * across); };
  std::vector<Snake> snakes;
  while (snakes.size() < seats) {
    std::swap(squares[random.below(static_cast<std::uint32_t>(squares.size()))], squares.back());
    const Point middle{middle_of(squares.back() % across), middle_of(squares.back() / across)};
    squares.pop_back();
    const Direction heading = middle.x <= side / 2 ? Direction::right : Direction::left;
    const Point head = moved(middle, heading == Direction::right ? Direction::down : Direction::up, side / across / 6);
    snakes.push_back({.points = {head, moved(head, heading, -opening_length)}, .heading = heading});
  }
  return snakes;
}

Field::Field(int side, std::vector<Snake> snakes) : snakes_(std::move(snakes)), bodies_(side), food_(side) {
  bodies_.fill(snakes_);
}

std::vector<Crash> Field::advance(const Box& walls) {
  turn_and_move(snakes_);
  bodies_.fill(snakes_);
  eat();

  std::vector<Crash> crashes;
  for (SeatIndex seat = 0; seat < snakes_.size(); ++seat) {
    if (!snakes_[seat].alive) continue;
    if (const std::optional<Crash> crash = crash_of(seat, walls)) crashes.push_back(*crash);
  }
  for (const Crash& crash : crashes) remove(crash.seat, walls);
  return crashes;
}

void Field::remove(SeatIndex seat, const Box& walls) {
  snakes_[seat].alive = false;
  for (const Point scrap : scraps_of(snakes_[seat])) {
    if (contains(food_area(walls), scrap)) food_.add(scrap);
  }
}

void Field::top_up_food(std::size_t discs, const Box& walls, Random& random) {
  const Box area = food_area(walls);
  if (area.right < area.left || area.bottom < area.top) return;
  const auto draw = [&](int least, int most) {
    return least + static_cast<int>(random.below(static_cast<std::uint32_t>(most - least + 1)));
  };
  for (std::size_t tries = 0; food_.size() < discs && tries < 2 * discs; ++tries) {
    const Point place{draw(area.left, area.right), draw(area.top, area.bottom)};
    if (has_room_for_food(place)) food_.add(place);
  }
}

void Field::clear_food_outside(const Box& walls) {
  food_.keep_only_in(food_area(walls));
}

std::size_t Field::bytes() const {
  std::size_t bytes = bodies_.bytes() + food_.bytes();
  for (const Snake& snake : snakes_) bytes += sizeof(Snake) + (snake.points.size() * sizeof(Point));
  return bytes;
}

/// Two heads that reach one disc together both get it.
void Field::eat() {
  std::vector<Point> eaten;
  for (Snake& snake : snakes_) {
    if (!snake.alive) continue;
    food_.for_each_in(box_around(snake.points.front(), food_reach), [&](Point disc) {
      if (eat_if_in_reach(snake, disc)) eaten.push_back(disc);
    });
  }
  for (const Point disc : eaten) food_.remove(disc);
}

std::optional<Crash> Field::crash_of(SeatIndex seat, const Box& walls) const {
  const Snake& snake = snakes_[seat];
  const Point head = snake.points.front();
  if (distance_outside(walls, head) >= -body_width / 2) return Crash{seat, Death::wall};
  bool near_itself = false;
  std::optional<Crash> crash;
  for_each_straight_in(box_around(head, body_width - 1), [&](const Straight& straight) {
    if (straight.seat == seat) {
      near_itself = near_itself || straight.number > 1;
      return;
    }
    const Snake& other = snakes_[straight.seat];
    const std::optional<Death> death = death_on(snake, other);
    if (death && (!crash || killer_rank(*death, other) > killer_rank(crash->death, snakes_[*crash->killer]))) {
      crash = {seat, *death, straight.seat};
    }
  });
  return near_itself && hits_itself(snake) ? Crash{seat, Death::body} : crash;
}

bool Field::has_room_for_food(Point place) const {
  bool room = true;
  for_each_straight_in(box_around(place, food_reach), [&](const Straight& straight) {
    room = room && leaves_room_for_food(snakes_[straight.seat], place);
  });
  return room;
}

}  // namespace tickhall::games::snake::royale
