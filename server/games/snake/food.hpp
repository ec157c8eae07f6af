#pragma once

#include "games/snake/snake.hpp"

namespace tickhall::games::snake {

/// Food lies on a lattice of this spacing, no nearer to a wall than the margin.
inline constexpr int food_spacing = 30;
inline constexpr int food_margin = 60;
inline constexpr int food_reach = 60;
inline constexpr int meal_points = 20;
inline constexpr int meal_growth = 60;

inline bool leaves_room_for_food(const Snake& snake, Point place) {
  constexpr int food_radius = 30;
  return !head_within(snake, place, food_reach) && !overlaps_disc(snake, place, food_radius);
}

inline bool eat_if_in_reach(Snake& snake, Point food, int growth = meal_growth) {
  if (!head_within(snake, food, food_reach)) return false;
  snake.score += meal_points;
  snake.grow += growth;
  return true;
}

}  // namespace tickhall::games::snake
