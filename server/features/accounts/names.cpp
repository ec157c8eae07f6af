#include "features/accounts/names.hpp"

#include <fmt/core.h>
#include <unicode/uchar.h>

#include <optional>

#include "protocol/messages/accounts.hpp"
#include "protocol/messages/names.hpp"
#include "protocol/refusal.hpp"
#include "text/unicode.hpp"

namespace tickhall::accounts {
namespace {

using namespace text;
using icu::UnicodeString;

constexpr int shortest_name = 2;
constexpr int longest_name = 24;
constexpr int most_code_points_a_character = 3;

UnicodeString folded(const UnicodeString& text) {
  return normalized(Form::folded, text);
}

UnicodeString single_spaced(const UnicodeString& text) {
  UnicodeString result;
  bool space_due = false;
  for (int at = 0; at < text.length(); at = text.moveIndex32(at, 1)) {
    const UChar32 symbol = text.char32At(at);
    if (u_charType(symbol) == U_SPACE_SEPARATOR) {
      space_due = result.length() > 0;
      continue;
    }
    if (space_due) result.append(u' ');
    space_due = false;
    result.append(symbol);
  }
  return result;
}

Refusal wrong_length() {
  return {errors::bad_name, messages::name_length({.least = shortest_name, .most = longest_name})};
}

UnicodeString decoded(std::string_view text) {
  constexpr std::size_t most_bytes = 512;  // Normalising a long run of combining marks takes quadratic time.
  if (text.size() > most_bytes) throw wrong_length();
  return from_utf8(text);
}

/// Unicode sets these places aside ahead of time, so they cover the emoji that are newer than ICU.
bool is_emoji(UChar32 symbol) {
  return u_hasBinaryProperty(symbol, UCHAR_EXTENDED_PICTOGRAPHIC) != 0;
}

/// Chinese, Japanese or Korean. This too covers the places of characters that are newer than ICU.
bool is_wide(UChar32 symbol) {
  return u_getIntPropertyValue(symbol, UCHAR_EAST_ASIAN_WIDTH) == U_EA_WIDE;
}

bool is_flag_tag(UChar32 symbol) {
  return symbol >= 0xE0020 && symbol <= 0xE007F;
}

bool allowed(UChar32 symbol, UChar32 before) {
  constexpr UChar32 non_joiner = 0x200C;  // Persian and the scripts of India are spelt with these two.
  constexpr UChar32 joiner = 0x200D;
  constexpr UChar32 mongolian_vowel_separator = 0x180E;
  constexpr UChar32 black_flag = 0x1F3F4;  // With tags after it, it is the flag of Wales or the like.
  constexpr UChar32 blank_braille = 0x2800;
  if (symbol == non_joiner || symbol == joiner || symbol == mongolian_vowel_separator) return true;
  if (is_flag_tag(symbol)) return before == black_flag || is_flag_tag(before);
  if (u_charType(symbol) == U_UNASSIGNED) return is_emoji(symbol) || is_wide(symbol);
  return (U_GET_GC_MASK(symbol) & (U_GC_C_MASK | U_GC_ZL_MASK | U_GC_ZP_MASK)) == 0 && symbol != blank_braille;
}

bool is_long_enough(const UnicodeString& name) {
  const UnicodeString visible = single_spaced(folded(name));
  if (std::min(name.countChar32(), visible.countChar32()) >= shortest_name) return true;
  return visible.length() > 0 && (is_wide(visible.char32At(0)) || is_emoji(visible.char32At(0)));
}

/// As "U+200B".
std::optional<std::string> first_invisible(const UnicodeString& text) {
  UChar32 before = 0;
  for (int at = 0; at < text.length(); at = text.moveIndex32(at, 1)) {
    const UChar32 symbol = text.char32At(at);
    if (!allowed(symbol, before)) return fmt::format("U+{:04X}", symbol);
    before = symbol;
  }
  return std::nullopt;
}

bool is_longer(const UnicodeString& text, int most) {
  return text.countChar32() > most_code_points_a_character * most || count_graphemes(text) > most;
}

}  // namespace

std::string tidy_name(std::string_view typed) {
  const UnicodeString name = single_spaced(normalized(Form::composed, decoded(typed)));
  if (const auto character = first_invisible(name)) {
    throw Refusal(errors::bad_name, messages::name_has_invisible({.character = *character}));
  }
  if (!is_long_enough(name) || is_longer(name, longest_name)) throw wrong_length();
  return to_utf8(name);
}

std::string tidy_title(std::string_view typed, int most) {
  constexpr int most_bytes_a_character = 24;
  const auto too_long_or_short = [&] { return Refusal(errors::bad_name, messages::title_length({.most = most})); };
  if (std::ssize(typed) > std::int64_t{most_bytes_a_character} * most) throw too_long_or_short();
  const UnicodeString title = single_spaced(normalized(Form::composed, from_utf8(typed)));
  if (const auto character = first_invisible(title)) {
    throw Refusal(errors::bad_name, messages::title_has_invisible({.character = *character}));
  }
  if (single_spaced(folded(title)).length() == 0 || is_longer(title, most)) throw too_long_or_short();
  return to_utf8(title);
}

std::string login_key(std::string_view name) {
  UnicodeString key = single_spaced(folded(decoded(name)));
  // A phone types a curly apostrophe where a computer types a straight one.
  for (const char16_t curly : {u'\u2018', u'\u2019'}) key.findAndReplace(UnicodeString(curly), UnicodeString(u'\''));
  return to_utf8(key);
}

std::set<std::string> name_keys(std::string_view name) {
  // Some letters look alike only as capitals (Cyrillic Н and H) and some only in lower case, so try both orders.
  const auto look = [](const UnicodeString& text) { return to_utf8(single_spaced(skeleton(folded(text)))); };
  return {login_key(name), look(decoded(name)), look(skeleton(decoded(name)))};
}

std::string name_keys_version() {
  return "folding 2, ICU " + icu_version();  // Raise the number with every change to the two functions above.
}

}  // namespace tickhall::accounts
