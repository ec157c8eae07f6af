#pragma once

#include <optional>

#include "games/snake/royale/state.hpp"

namespace tickhall::games::snake::royale {

/// Where a house bot turns, if it does. It looks only at what the index finds near it.
std::optional<Direction> house_direction(const State& state, SeatIndex seat);

}  // namespace tickhall::games::snake::royale
