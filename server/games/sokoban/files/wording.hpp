#pragma once

#include <string>
#include <string_view>

#include "protocol/message.hpp"

namespace tickhall::games::sokoban {

/// Valid UTF-8 without control characters but line feeds, trimmed, and ended with "…" if it had to be cut.
std::string tidy(std::string_view text, std::size_t most_bytes);

/// The first character of UTF-8 text, as a message names it.
Message name_character(std::string_view text);

std::string_view trimmed(std::string_view text);

}  // namespace tickhall::games::sokoban
