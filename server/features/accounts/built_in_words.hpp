#pragma once

#include <optional>
#include <string>

#include "features/accounts/word_search.hpp"

namespace tickhall::accounts {

/// The part of the text that is rude by the lists that the server comes with.
std::optional<std::string> find_built_in_word(SearchedText text);

}  // namespace tickhall::accounts
