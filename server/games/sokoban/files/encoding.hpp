#pragma once

#include <string>
#include <string_view>

namespace tickhall::games::sokoban {

/// A file as UTF-8, without a BOM. An empty `encoding` asks for a guess. Throws a Refusal for an unknown one.
std::string decode(std::string_view bytes, std::string_view encoding);

}  // namespace tickhall::games::sokoban
