#pragma once

#include <string>

#include "games/snake/royale/texts.hpp"

namespace tickhall::games::snake::royale {

/// With its envelope, ten of these are under 25 KiB.
inline constexpr std::size_t most_seat_view_bytes = 2300;
inline constexpr std::size_t most_overview_bytes = std::size_t{20} * 1024;
inline constexpr Tick seat_view_interval = 6;

/// Its own snake, and then as much of what is near as there is room for, nearest first.
std::string seat_view(const State& state, Texts& texts, SeatIndex seat);

/// The whole field: in full while few live, and otherwise in outline.
std::string overview(const State& state, Texts& texts);
/// It rises with the size of the overview.
Tick overview_interval_of(const State& state);

}  // namespace tickhall::games::snake::royale
