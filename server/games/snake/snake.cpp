#include "games/snake/snake.hpp"

#include <algorithm>
#include <cstdlib>

namespace tickhall::games::snake {
namespace {

constexpr int half_width = body_width / 2;
/// The first that a head can run into.
constexpr std::size_t third_straight = 3;

Point toward(Point from, Point to, int distance) {
  return {from.x + std::clamp(to.x - from.x, -distance, distance),
          from.y + std::clamp(to.y - from.y, -distance, distance)};
}

/// How far `point` lies outside the straight that ends at points[index], along each axis.
Point gap(const Snake& snake, std::size_t index, Point point) {
  const auto along = [](int at, int one_end, int other_end) {
    return std::max(
        {0, std::min(one_end, other_end) - half_width - at, at - std::max(one_end, other_end) - half_width});
  };
  const Point from = snake.points[index - 1];
  const Point to = snake.points[index];
  return {along(point.x, from.x, to.x), along(point.y, from.y, to.y)};
}

/// Straights count from 1 at the head.
bool square_meets_straights(const Snake& snake, std::size_t first, Point centre) {
  for (std::size_t index = first; index < snake.points.size(); ++index) {
    const auto [x, y] = gap(snake, index, centre);
    if (x < half_width && y < half_width) return true;
  }
  return false;
}

int squared(Point offset) {
  return (offset.x * offset.x) + (offset.y * offset.y);
}

void shorten_tail(std::vector<Point>& points, int distance) {
  while (distance > 0) {
    const Point corner = points[points.size() - 2];
    const int last_straight = distance_between(points.back(), corner);
    if (last_straight > distance) {
      points.back() = toward(points.back(), corner, distance);
      return;
    }
    points.pop_back();
    distance -= last_straight;
  }
}

}  // namespace

bool queue_turn(Snake& snake, Direction to) {
  const Direction last = snake.turns.empty() ? snake.heading : snake.turns.back();
  if (snake.turns.size() == most_queued_turns || is_vertical(to) == is_vertical(last)) return false;
  snake.turns.push_back(to);
  return true;
}

void take_turn(Snake& snake) {
  const Point head = snake.points.front();
  if (snake.turns.empty() || distance_between(head, snake.points[1]) < body_width) return;
  snake.heading = snake.turns.front();
  snake.turns.erase(snake.turns.begin());
  snake.points.insert(snake.points.begin(), head);
}

void move(Snake& snake, int ticks) {
  const int distance = ticks * speed_of(snake);
  const int waited = std::min(distance, snake.grow);
  snake.points.front() = moved(snake.points.front(), snake.heading, distance);
  snake.grow -= waited;
  shorten_tail(snake.points, distance - waited);
}

void turn_and_move(std::span<Snake> snakes) {
  for (Snake& snake : snakes) {
    if (!snake.alive) continue;
    take_turn(snake);
    move(snake);
  }
}

int length_of(const Snake& snake) {
  int whole = 0;
  for (std::size_t index = 1; index < snake.points.size(); ++index) {
    whole += distance_between(snake.points[index - 1], snake.points[index]);
  }
  return whole;
}

Point point_behind_head(const Snake& snake, int distance) {
  Point point = snake.points.front();
  for (const Point corner : snake.points) {
    const int straight = distance_between(point, corner);
    if (straight >= distance) return toward(point, corner, distance);
    distance -= straight;
    point = corner;
  }
  return point;
}

bool touches_wall(Point head, int side) {
  return std::min({head.x, head.y, side - head.x, side - head.y}) <= half_width;
}

bool hits_wall(const Snake& snake, int side) {
  return touches_wall(snake.points.front(), side);
}

bool hits_itself(const Snake& snake) {
  return square_meets_straights(snake, third_straight, snake.points.front());
}

int clearance(const Snake& snake, int side) {
  const Point head = snake.points.front();
  int nearest = std::min({head.x, head.y, side - head.x, side - head.y});
  for (std::size_t index = third_straight; index < snake.points.size(); ++index) {
    const auto [x, y] = gap(snake, index, head);
    nearest = std::min(nearest, std::max(x, y));
  }
  return nearest - half_width;
}

bool heads_overlap(const Snake& one, const Snake& other) {
  const Point head = one.points.front();
  const Point other_head = other.points.front();
  return std::abs(head.x - other_head.x) < body_width && std::abs(head.y - other_head.y) < body_width;
}

bool overlaps_square(const Snake& snake, Point centre) {
  return square_meets_straights(snake, 1, centre);
}

bool overlaps_disc(const Snake& snake, Point centre, int radius) {
  for (std::size_t index = 1; index < snake.points.size(); ++index) {
    if (squared(gap(snake, index, centre)) < radius * radius) return true;
  }
  return false;
}

bool head_within(const Snake& snake, Point point, int distance) {
  const Point head = snake.points.front();
  return squared({point.x - head.x, point.y - head.y}) <= distance * distance;
}

}  // namespace tickhall::games::snake
