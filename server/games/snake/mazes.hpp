#pragma once

#include <span>
#include <vector>

#include "games/snake/wall.hpp"

namespace tickhall::games::snake {

inline constexpr int maze_side = 1200;

/// A match's seed picks one by its place here, so a release can neither change nor add any under the same rules.
std::span<const std::vector<Wall>> maze_layouts();

/// As thick as a snake, with square ends.
Wall wall_between(Point one, Point other);

}  // namespace tickhall::games::snake
