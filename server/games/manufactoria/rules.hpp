#pragma once

#include "games/game.hpp"

namespace tickhall::games::manufactoria {

Game game();

}  // namespace tickhall::games::manufactoria
