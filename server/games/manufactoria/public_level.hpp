#pragma once

#include <string_view>

#include "games/game.hpp"

namespace tickhall::games::manufactoria {

PublicLevel public_level(std::string_view setup);

}  // namespace tickhall::games::manufactoria
