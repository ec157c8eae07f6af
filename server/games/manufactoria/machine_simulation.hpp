#pragma once

#include <memory>

#include "games/game.hpp"

namespace tickhall::games::manufactoria {

/// The simulation of a match: one player loads machines, watches them run, and submits them until one is correct.
std::unique_ptr<Simulation> start_machine_simulation(const StartConditions& conditions);

}  // namespace tickhall::games::manufactoria
