#pragma once

#include <string_view>

#include "games/game.hpp"

namespace tickhall::games::sokoban {

PublicLevel public_level(std::string_view setup);

}  // namespace tickhall::games::sokoban
