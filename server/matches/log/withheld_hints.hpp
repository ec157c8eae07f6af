#pragma once

#include <string>

#include "matches/log/header.hpp"

namespace tickhall::matches {

/// A search logs its whole solution, though one hint shows only the way to the next push. This gives the log of a
/// finished match without the moves that no hint showed. It plays as the whole log does.
std::string without_withheld_hints(const Header& header, std::string log);

}  // namespace tickhall::matches
