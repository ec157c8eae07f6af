#pragma once

#include "games/game.hpp"

namespace tickhall::games::hanoi {

Game game();

}  // namespace tickhall::games::hanoi
