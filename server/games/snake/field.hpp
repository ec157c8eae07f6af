#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "games/random.hpp"
#include "games/snake/snake.hpp"

namespace tickhall::games::snake {

enum class Ending : std::uint8_t { wall, body, full, resigned };

/// A snake and its food.
struct Field {
  int side = 0;
  Snake snake;
  /// Absent once no point is left for it.
  std::optional<Point> food;
};

Field opening_field(int side, Random& random);

/// Where food may be put, row by row from the top.
std::vector<Point> food_places(const Field& field);

struct Movement {
  bool ate = false;
  std::optional<Ending> ending;
};

/// One tick of movement: take a queued turn, move, eat, collide.
Movement advance(Field& field, Random& random);

/// For at least so many ticks the snake can neither eat nor collide, unless it is steered.
int calm_ticks(const Field& field);

}  // namespace tickhall::games::snake
