#pragma once

// How house bots steer.

#include <optional>
#include <span>
#include <string>

#include "games/snake/snake.hpp"
#include "protocol/types.hpp"

namespace tickhall::games::snake {

/// Once for each body's width that it moves, which is as often as a snake can turn.
constexpr bool house_steers_on(Tick tick) {
  return tick % (body_width / normal_speed) == 0;
}

/// A turn, or nothing to go straight on. `snakes` includes `own`.
std::optional<std::string> house_turn(const Snake& own, std::span<const Snake> snakes, std::span<const Point> food,
                                      int side);

}  // namespace tickhall::games::snake
