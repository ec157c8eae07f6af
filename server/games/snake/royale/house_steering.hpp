#pragma once

#include "games/snake/royale/state.hpp"

namespace tickhall::games::snake::royale {

/// Where a house bot had best head now. It looks only at what the index finds near it.
Direction house_direction(const State& state, SeatIndex seat);

}  // namespace tickhall::games::snake::royale
