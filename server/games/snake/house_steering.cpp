#include "games/snake/house_steering.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

namespace tickhall::games::snake {
namespace {

/// In body widths. It sees no farther, so a long snake traps itself in the end and people can beat it.
constexpr int sight = 12;
constexpr int safe_room = 3;

/// How many body widths are free that way.
int room(const Snake& own, Direction to, std::span<const Snake> snakes, int side) {
  for (int free = 0; free < sight; ++free) {
    const Point ahead = moved(own.points.front(), to, (free + 1) * body_width);
    const auto blocks = [&](const Snake& snake) {
      // Another head may get there as soon, as when both make for one disc.
      const bool contested = &snake != &own && free < safe_room &&
                             distance_between(snake.points.front(), ahead) <= (free + 2) * body_width;
      return snake.alive && (contested || overlaps_square(snake, ahead));
    };
    if (touches_wall(ahead, side) || std::ranges::any_of(snakes, blocks)) return free;
  }
  return sight;
}

}  // namespace

std::optional<std::string> house_turn(const Snake& own, std::span<const Snake> snakes, std::span<const Point> food,
                                      int side) {
  if (!own.turns.empty() || food.empty()) return std::nullopt;
  const Point head = own.points.front();
  const Point target = std::ranges::min(food, {}, [&](Point disc) { return distance_between(head, disc); });
  const auto merit = [&](Direction to) {
    const bool reverses = to != own.heading && is_vertical(to) == is_vertical(own.heading);
    const int free = reverses ? -1 : room(own, to, snakes, side);
    const bool nears = distance_between(moved(head, to, body_width), target) < distance_between(head, target);
    const bool safe =
        free >= safe_room || (nears && free > 0 && distance_between(head, target) <= (free + 1) * body_width);
    return std::tuple(safe, safe && nears, safe && nears && to == own.heading, free, to == own.heading);
  };
  const Direction best = std::ranges::max(directions, {}, merit);
  if (best == own.heading) return std::nullopt;
  return fmt::format(R"({{"kind":"turn","to":"{}"}})", name_of(best));
}

}  // namespace tickhall::games::snake
