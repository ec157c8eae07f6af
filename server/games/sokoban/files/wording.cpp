#include "games/sokoban/files/wording.hpp"

#include <fmt/format.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <algorithm>

#include "protocol/messages/sokoban.hpp"

namespace tickhall::games::sokoban {
namespace {

icu::UnicodeString from_utf8(std::string_view text) {
  return icu::UnicodeString::fromUTF8({text.data(), static_cast<std::int32_t>(text.size())});
}

}  // namespace

std::string tidy(std::string_view text, std::size_t most_bytes) {
  const icu::UnicodeString all = from_utf8(trimmed(text));
  std::string kept;
  for (std::int32_t index = 0; index < all.length(); index = all.moveIndex32(index, 1)) {
    if (kept.size() >= most_bytes) return kept + "…";
    const UChar32 character = all[index] == u'\t' ? u' ' : all.char32At(index);
    if (character == u'\n' || u_charType(character) != U_CONTROL_CHAR) icu::UnicodeString(character).toUTF8String(kept);
  }
  return kept;
}

Message name_character(std::string_view text) {
  const UChar32 character = from_utf8(text.substr(0, 4)).char32At(0);
  if (character == u'\t') return messages::a_tab();
  const bool printable = character > u' ' && character <= u'~';
  return messages::stray_character(
      {.character = printable ? fmt::format("\"{}\"", text.front()) : fmt::format("U+{:04X}", character)});
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view white_space = " \t\r\n\f";
  text.remove_prefix(std::min(text.find_first_not_of(white_space), text.size()));
  return text.substr(0, text.find_last_not_of(white_space) + 1);
}

}  // namespace tickhall::games::sokoban
