#pragma once

#include "games/game.hpp"

namespace tickhall::games::twenty48 {

Game game();

}  // namespace tickhall::games::twenty48
