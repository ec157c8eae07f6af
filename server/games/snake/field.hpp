#pragma once

#include <boost/container/static_vector.hpp>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "games/snake/snake.hpp"
#include "games/snake/wall.hpp"

namespace tickhall::games::snake {

enum class Ending : std::uint8_t { wall, body, full, time, resigned };

inline constexpr std::size_t most_food = 4;

/// A solo snake and all that is around it.
struct Field {
  int side = 0;
  Snake snake;
  /// Empty once no point is left for any. It lies in the match's own memory, which a tick has already fetched.
  boost::container::static_vector<Point, most_food> food;
  std::span<const Wall> walls;
  /// Ticks of movement, if the run has a time limit.
  std::optional<int> ticks_left;
  /// The score at which the speed next rises, if it will.
  std::optional<int> faster_at;
};

/// Where more food may be put, row by row from the top.
std::vector<Point> food_places(const Field& field);

/// For at least so many ticks the snake can neither eat, collide nor run out of time, unless it is steered.
int calm_ticks(const Field& field);

/// What every mode does in so many of those ticks.
void pass_calm_ticks(Field& field, int ticks);

}  // namespace tickhall::games::snake
