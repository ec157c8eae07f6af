#pragma once

#include <memory>

#include "games/game.hpp"

namespace tickhall::games::snake {

std::unique_ptr<Simulation> start_arena(const StartConditions& conditions);

}  // namespace tickhall::games::snake
