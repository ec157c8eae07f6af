#pragma once

#include <memory>

#include "games/game.hpp"

namespace tickhall::games {

/// A seat whose socket stays away this long has left the race.
inline constexpr Tick longest_absence = 30 * ticks_per_second;

/// A solo game for several seats: each has its own board from the same seed. `game.race` must be there.
std::unique_ptr<Simulation> start_race(const Game& game, const StartConditions& conditions);

}  // namespace tickhall::games
