#include "games/snake/royale/house_steering.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <tuple>

#include "games/snake/food.hpp"

namespace tickhall::games::snake::royale {
namespace {

constexpr int food_sight = 600;
/// A way is safe if it goes on so far, with two more turns at most. A long snake therefore traps itself at times.
constexpr int safe_way = 450;
/// It keeps clear of where another head can be after going straight on so far.
constexpr int head_lead = 3 * body_width;

std::array<Direction, 2> turns_from(Direction heading) {
  return is_vertical(heading) ? std::array{Direction::left, Direction::right}
                              : std::array{Direction::up, Direction::down};
}

/// How far `to` lies from `from` in that direction. It is negative if it lies behind.
int ahead(Point from, Direction direction, Point to) {
  const Point unit = moved({}, direction);
  return ((to.x - from.x) * unit.x) + ((to.y - from.y) * unit.y);
}

class Surroundings {
 public:
  Surroundings(const State& state, SeatIndex seat)
      : field_(state.field),
        seat_(seat),
        inside_(widened(state.walls.at(state.survival.ticks_moved() + (ticks_per_second / 2)), -body_width)) {}

  /// How far a head can go straight on, in whole body widths, up to `most`.
  [[nodiscard]] int free_run(Point from, Direction to, int most) const {
    int run = std::min(
        most, std::max(ahead(from, to, {inside_.left, inside_.top}), ahead(from, to, {inside_.right, inside_.bottom})));
    if (run < body_width || !contains(inside_, moved(from, to, run))) return 0;
    const Box path = widened(box_between(moved(from, to, body_width), moved(from, to, run)), body_width - 1);
    const auto stop_before = [&](const Box& line) {
      if (!overlap(line, path)) return;
      run = std::min({run, ahead(from, to, {line.left, line.top}) - body_width,
                      ahead(from, to, {line.right, line.bottom}) - body_width});
    };
    field_.for_each_straight_in(widened(path, head_lead), [&](const Straight& straight) {
      stop_before(straight.line);
      if (straight.number > 0 || straight.seat == seat_) return;
      const Snake& other = field_.snakes()[straight.seat];
      stop_before(box_between(other.points.front(), moved(other.points.front(), other.heading, head_lead)));
    });
    return std::max(run, 0) / body_width * body_width;
  }

  /// How far it gets, up to `most`, if it turns so often when it must.
  [[nodiscard]] int way(Point from, Direction to, int most, int turns) const {
    const int run = free_run(from, to, most);
    if (run == 0 || run >= most || turns == 0) return run;
    int farthest = 0;
    for (const Direction next : turns_from(to)) {
      if (run + farthest < most) farthest = std::max(farthest, way(moved(from, to, run), next, most - run, turns - 1));
    }
    return run + farthest;
  }

 private:
  const Field& field_;
  SeatIndex seat_;
  Box inside_;
};

/// Whether a body lies close to it, other than the seat's own neck.
bool has_body_near(const Field& field, SeatIndex seat, Point disc) {
  bool found = false;
  field.for_each_straight_in(box_around(disc, 3 * body_width), [&](const Straight& straight) {
    found = found || straight.seat != seat || straight.number > 1;
  });
  return found;
}

/// The safe disc that is quickest to reach. Without one it goes straight on, or near a wall makes for where they meet.
Point target_of(const State& state, SeatIndex seat) {
  constexpr int wall_distance = 300;
  constexpr int cost_of_turning_back = 300;
  const Snake& snake = state.field.snakes()[seat];
  const Point head = snake.points.front();
  const Box safe = widened(state.walls.at(state.survival.ticks_moved() + (3 * ticks_per_second)), -2 * food_margin);
  const Box end = state.walls.at(state.walls.time_limit());
  const bool near_wall = distance_outside(safe, head) > -wall_distance;
  Point target = near_wall ? Point{end.left, end.top} : moved(head, snake.heading, food_sight);
  int least = std::numeric_limits<int>::max();
  state.field.food().for_each_in(box_around(head, food_sight), [&](Point disc) {
    const bool behind = ahead(head, snake.heading, disc) < -food_reach;
    const int cost = distance_between(head, disc) + (behind ? cost_of_turning_back : 0);
    if (cost >= least || !contains(safe, disc) || has_body_near(state.field, seat, disc)) return;
    least = cost;
    target = disc;
  });
  return target;
}

}  // namespace

Direction house_direction(const State& state, SeatIndex seat) {
  const Snake& snake = state.field.snakes()[seat];
  if (!snake.turns.empty()) return snake.heading;
  const Point head = snake.points.front();
  const Point target = target_of(state, seat);

  // It goes straight on until it is level with its target, which takes the fewest turns.
  auto [nearer, farther] = turns_from(snake.heading);
  if (ahead(head, nearer, target) < 0) std::swap(nearer, farther);
  const bool level = ahead(head, snake.heading, target) <= body_width;
  const std::array choices =
      level ? std::array{nearer, snake.heading, farther} : std::array{snake.heading, nearer, farther};

  const Surroundings surroundings(state, seat);
  Direction best = snake.heading;
  int longest = 0;
  for (const Direction to : choices) {
    const int way = surroundings.way(head, to, safe_way, 2);
    if (way > longest) std::tie(best, longest) = std::pair(to, way);
    if (longest >= safe_way) break;
  }
  return best;
}

}  // namespace tickhall::games::snake::royale
