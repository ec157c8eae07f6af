#pragma once

#include <set>
#include <string>
#include <string_view>

namespace tickhall::catalogue {

/// The text's words without case, width or accents, each after a space. In a script that has no spaces, every
/// character is a word. So one text has another at the start of a word if the one's words contain the other's.
std::string words_of(std::string_view text);

/// The first few bytes of such words, as the table `catalogue_words` has them.
std::string_view start_of_words(std::string_view words);

/// The same from each word on.
std::set<std::string_view> starts_within(std::string_view words);

}  // namespace tickhall::catalogue
