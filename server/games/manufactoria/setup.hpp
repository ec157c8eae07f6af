#pragma once

#include <string>
#include <string_view>

#include "games/manufactoria/level.hpp"
#include "protocol/fields.hpp"

namespace tickhall::games::manufactoria {

/// Matches store it, and it is checked byte for byte, so nothing in it may change. It shares no code with the frames,
/// which may.
std::string write_setup(const Level& level);

/// Throws a Refusal unless the setup is exactly that of a built-in level, or of the custom level that it links to.
Level read_setup(const Fields& setup, std::string_view secret = {});

}  // namespace tickhall::games::manufactoria
