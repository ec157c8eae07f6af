#pragma once

// How house bots steer.

#include <optional>
#include <span>
#include <string>

#include "games/snake/field.hpp"
#include "games/snake/snake.hpp"
#include "protocol/types.hpp"

namespace tickhall::games::snake {

/// Once for each body's width that it moves, which is as often as a snake can turn.
constexpr bool house_steers_on(Tick tick, int speed = normal_speed) {
  return tick % (body_width / speed) == 0;
}

/// Nothing if it heads that way already.
std::optional<std::string> turn_action(const Snake& own, Direction to);

/// A turn, or nothing to go straight on. `snakes` includes `own`.
std::optional<std::string> house_turn(const Snake& own, std::span<const Snake> snakes, std::span<const Point> food,
                                      int side);

/// Where a solo snake had best head now.
Direction house_heading(const Field& field);

/// Whether food lies a short way straight ahead, with so many body widths free behind it.
bool food_is_lined_up(const Field& field, int widths_behind);

/// A solo snake's turn or boost, if one is due.
std::optional<std::string> house_move(const Field& field);

}  // namespace tickhall::games::snake
