#pragma once

#include <vector>

#include "games/snake/royale/field.hpp"
#include "games/snake/royale/walls.hpp"
#include "games/snake/survival.hpp"

namespace tickhall::games::snake::royale {

struct Kills {
  int count = 0;
  std::optional<SeatIndex> killed_by;
};

/// All of a royale that its views show.
struct State {
  Walls walls;
  Survival survival;
  Field field;
  /// By seat.
  std::vector<Kills> kills;
  /// In the order of their deaths.
  std::vector<SeatIndex> dead;
  /// Whom the dead follow if their killer is dead too. It changes seldom, so that their view does not jump about.
  SeatIndex followed_leader = 0;
};

inline Box bounds_of(const State& state) {
  return state.walls.at(state.survival.ticks_moved());
}

/// The longest of the living, longest first.
std::vector<SeatIndex> leaders_of(std::span<const Snake> snakes, std::size_t most);

}  // namespace tickhall::games::snake::royale
