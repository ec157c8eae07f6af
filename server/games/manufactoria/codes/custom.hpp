#pragma once

#include "games/manufactoria/codes/pasted.hpp"
#include "games/manufactoria/level.hpp"

namespace tickhall::games::manufactoria {

/// Reads the piece of a link that follows "ctm=". Throws BadText.
Level read_custom(const Pasted& pasted, std::string_view piece);

/// Writes the level's `custom->text` anew from the rest of it.
Level with_link(Level level);

}  // namespace tickhall::games::manufactoria
