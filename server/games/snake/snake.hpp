#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "games/direction.hpp"

namespace tickhall::games::snake {

inline constexpr int body_width = 30;
inline constexpr int opening_length = 300;
inline constexpr int normal_speed = 5;
inline constexpr int boost_gain = 10;
inline constexpr std::size_t most_queued_turns = 3;

/// One snake's body and movement. A straight runs between two neighbouring points, with square ends.
struct Snake {
  /// The head, the corners, then the tail.
  std::vector<Point> points;
  Direction heading = Direction::left;
  std::vector<Direction> turns;
  /// How much it has yet to grow. The tail stands still until it has.
  int grow = 0;
  bool boost = false;
  bool alive = true;
  std::int64_t score = 0;
  /// Without boost.
  int speed = normal_speed;

  bool operator==(const Snake&) const = default;
};

/// False for a repeat, a reversal or a full queue.
bool queue_turn(Snake& snake, Direction to);

/// Takes the oldest queued turn, once the head is a body's width past the previous corner.
void take_turn(Snake& snake);

inline int speed_of(const Snake& snake) {
  return snake.speed + (snake.boost ? boost_gain : 0);
}

/// Straight on.
void move(Snake& snake, int ticks = 1);

/// One tick for each of the living.
void turn_and_move(std::span<Snake> snakes);

int length_of(const Snake& snake);

/// Along the body, and no farther than the tail.
Point point_behind_head(const Snake& snake, int distance);

bool touches_wall(Point head, int side);
bool hits_wall(const Snake& snake, int side);
bool hits_itself(const Snake& snake);
/// How far the head must go, at least, before it can hit a wall or its own body.
int clearance(const Snake& snake, int side);

// Touching is not overlapping.
bool heads_overlap(const Snake& one, const Snake& other);
/// A square as large as a head.
bool overlaps_square(const Snake& snake, Point centre);
bool overlaps_disc(const Snake& snake, Point centre, int radius);

bool head_within(const Snake& snake, Point point, int distance);

}  // namespace tickhall::games::snake
