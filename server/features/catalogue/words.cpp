#include "features/catalogue/words.hpp"

#include <unicode/uchar.h>

#include <array>
#include <utility>

#include "support/text.hpp"
#include "text/unicode.hpp"

namespace tickhall::catalogue {
namespace {

using icu::UnicodeString;
using text::Form;

/// Unicode does not take these apart.
constexpr std::array<std::pair<char16_t, const char16_t*>, 6> plain_letters{
    {{u'æ', u"ae"}, {u'đ', u"d"}, {u'ı', u"i"}, {u'ł', u"l"}, {u'ø', u"o"}, {u'œ', u"oe"}}};

UnicodeString without_accents(std::string_view text) {
  UnicodeString parts = normalized(Form::decomposed, normalized(Form::folded, text::from_utf8(text)));
  for (int at = parts.length() - 1; at >= 0; --at) {
    if (ublock_getCode(parts[at]) == UBLOCK_COMBINING_DIACRITICAL_MARKS) parts.remove(at, 1);
  }
  for (const auto& [letter, plain] : plain_letters) parts.findAndReplace(UnicodeString(letter), UnicodeString(plain));
  return normalized(Form::composed, parts);
}

bool stands_alone(UChar32 symbol) {
  return u_getIntPropertyValue(symbol, UCHAR_EAST_ASIAN_WIDTH) == U_EA_WIDE ||
         u_getIntPropertyValue(symbol, UCHAR_LINE_BREAK) == U_LB_COMPLEX_CONTEXT ||
         u_charType(symbol) == U_OTHER_SYMBOL;
}

}  // namespace

std::string words_of(std::string_view text) {
  const UnicodeString plain = without_accents(text);
  UnicodeString words;
  bool in_word = false;
  for (int at = 0; at < plain.length(); at = plain.moveIndex32(at, 1)) {
    const UChar32 symbol = plain.char32At(at);
    const bool wanted = (U_GET_GC_MASK(symbol) & (U_GC_L_MASK | U_GC_M_MASK | U_GC_N_MASK | U_GC_SO_MASK)) != 0;
    const bool joins = wanted && !stands_alone(symbol);
    if (wanted && !(joins && in_word)) words.append(u' ');
    if (wanted) words.append(symbol);
    in_word = joins;
  }
  return text::to_utf8(words);
}

std::string_view start_of_words(std::string_view words) {
  constexpr std::size_t most_bytes = 24;
  return first_bytes(words, most_bytes);
}

std::set<std::string_view> starts_within(std::string_view words) {
  std::set<std::string_view> starts;
  for (std::size_t at = words.find(' '); at != npos; at = words.find(' ', at + 1)) {
    starts.insert(start_of_words(words.substr(at)));
  }
  return starts;
}

}  // namespace tickhall::catalogue
