#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "games/random.hpp"
#include "games/snake/snake.hpp"

namespace tickhall::games::snake {

enum class Death : std::uint8_t { wall, body, snake, head, left };

/// How a snake dies on another, if it does. Of two heads that meet the longer lives, and equals both die.
std::optional<Death> death_on(const Snake& snake, const Snake& other);

/// Where a dead snake leaves food.
std::vector<Point> scraps_of(const Snake& snake);

/// An arena's snakes and their food. Nothing that happens in it depends on the order of the snakes.
struct ArenaField {
  int side = 0;
  /// By seat. The dead keep their points, but are in nobody's way.
  std::vector<Snake> snakes;
  /// One a seat, and drawn again when eaten.
  std::vector<Point> food;
  /// What the dead left, row by row from the top.
  std::vector<Point> scraps;
};

ArenaField opening_arena(int side, std::size_t seats, Random& random);

struct ArenaMovement {
  bool ate = false;
  /// By seat, for those that died on this tick.
  std::vector<std::optional<Death>> deaths;
};

/// One tick of movement: all turn and move, all eat, all collisions are found, and then the dead are removed.
ArenaMovement advance(ArenaField& field, Random& random);

/// Takes a snake out of play, and leaves food where it lay.
void remove_snake(ArenaField& field, std::size_t seat);

}  // namespace tickhall::games::snake
