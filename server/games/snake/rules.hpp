#pragma once

#include "games/game.hpp"

namespace tickhall::games::snake {

Game game();

}  // namespace tickhall::games::snake
