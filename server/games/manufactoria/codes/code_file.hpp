#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "games/manufactoria/codes/pasted.hpp"

namespace tickhall::games::manufactoria {

/// A file in any encoding, or a zip file of those, as UTF-8. Throws BadText for one that is no text.
std::string text_of_file(std::string_view bytes);

/// The codes in a text that may also hold titles and notes. Links can be wrapped or share a line. A blank line ends a
/// code, and so does a line of bare parts that builds on a cell which the bare parts before it have used.
std::vector<std::string_view> find_codes(const Pasted& pasted);

}  // namespace tickhall::games::manufactoria
