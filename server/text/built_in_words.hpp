#pragma once

#include <optional>
#include <string>

#include "text/word_search.hpp"

namespace tickhall::text {

/// The part of the text that is rude by the lists that the server comes with.
std::optional<std::string> find_built_in_word(SearchedText text);

}  // namespace tickhall::text
