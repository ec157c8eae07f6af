#pragma once

#include "games/game.hpp"

namespace tickhall::games::sokoban {

Game game();

}  // namespace tickhall::games::sokoban
