#pragma once

#include <memory>

#include "games/game.hpp"

namespace tickhall::games::snake::royale {

std::unique_ptr<Simulation> start(const StartConditions& conditions);

}  // namespace tickhall::games::snake::royale
