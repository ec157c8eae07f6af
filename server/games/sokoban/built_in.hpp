#pragma once

#include <string_view>
#include <vector>

#include "games/sokoban/files/collection.hpp"

namespace tickhall::games::sokoban {

/// One file of `levels/`. Replays name its levels by position, so a released one only ever grows at its end.
struct BuiltIn {
  std::string_view id;
  Collection collection;
};

/// In the order that they are offered.
std::vector<BuiltIn> read_built_in_collections();

}  // namespace tickhall::games::sokoban
