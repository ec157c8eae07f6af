#include "accounts/names.hpp"

#include <fmt/core.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>
#include <unicode/uspoof.h>

#include <stdexcept>

#include "protocol/refusal.hpp"

namespace tickhall::accounts {
namespace {

using icu::UnicodeString;

constexpr int shortest_name = 2;
constexpr int longest_name = 24;

void check(UErrorCode status) {
  if (U_FAILURE(status) != 0) throw std::runtime_error(std::string("ICU failed: ") + u_errorName(status));
}

std::string to_utf8(const UnicodeString& text) {
  std::string bytes;
  return text.toUTF8String(bytes);
}

/// What ICU loads, once. All of it may be used from several threads at a time.
struct Tables {
  const icu::Normalizer2* composing = nullptr;
  const icu::Normalizer2* folding = nullptr;
  icu::LocalUSpoofCheckerPointer confusables;
};

const Tables& tables() {
  static const Tables loaded = [] {
    UErrorCode status = U_ZERO_ERROR;
    Tables opened{icu::Normalizer2::getNFCInstance(status), icu::Normalizer2::getNFKCCasefoldInstance(status),
                  icu::LocalUSpoofCheckerPointer(uspoof_open(&status))};
    check(status);
    return opened;
  }();
  return loaded;
}

UnicodeString normalized(const icu::Normalizer2* form, const UnicodeString& text) {
  UErrorCode status = U_ZERO_ERROR;
  UnicodeString result = form->normalize(text, status);
  check(status);
  return result;
}

/// Without case, width or characters that draw nothing.
UnicodeString folded(const UnicodeString& text) {
  return normalized(tables().folding, text);
}

/// The same for strings that look alike, by Unicode's list of confusables.
UnicodeString skeleton(const UnicodeString& text) {
  UErrorCode status = U_ZERO_ERROR;
  UnicodeString result;
  uspoof_getSkeletonUnicodeString(tables().confusables.getAlias(), 0, text, result, &status);
  check(status);
  return result;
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
  return {errors::bad_name, fmt::format("A name has {} to {} characters.", shortest_name, longest_name)};
}

UnicodeString decoded(std::string_view text) {
  constexpr std::size_t most_bytes = 512;  // Normalising a long run of combining marks takes quadratic time.
  if (text.size() > most_bytes) throw wrong_length();
  return UnicodeString::fromUTF8({text.data(), static_cast<std::int32_t>(text.size())});
}

bool allowed(UChar32 symbol) {
  constexpr UChar32 non_joiner = 0x200C;  // Persian and the scripts of India are spelt with these two.
  constexpr UChar32 joiner = 0x200D;
  constexpr UChar32 blank_braille = 0x2800;
  if (symbol == non_joiner || symbol == joiner) return true;
  return (U_GET_GC_MASK(symbol) & (U_GC_C_MASK | U_GC_ZL_MASK | U_GC_ZP_MASK)) == 0 && symbol != blank_braille;
}

}  // namespace

std::string tidy_name(std::string_view typed) {
  const UnicodeString name = single_spaced(normalized(tables().composing, decoded(typed)));
  for (int at = 0; at < name.length(); at = name.moveIndex32(at, 1)) {
    if (!allowed(name.char32At(at))) {
      throw Refusal(errors::bad_name,
                    fmt::format("A name cannot hold the invisible or control character U+{:04X}.", name.char32At(at)));
    }
  }
  const int visible = std::min(name.countChar32(), single_spaced(folded(name)).countChar32());
  if (visible < shortest_name || name.countChar32() > longest_name) {
    throw wrong_length();
  }
  return to_utf8(name);
}

std::string login_key(std::string_view name) {
  return to_utf8(single_spaced(folded(decoded(name))));
}

std::set<std::string> name_keys(std::string_view name) {
  // Some letters look alike only as capitals (Cyrillic Н and H) and some only in lower case, so try both orders.
  const auto look = [](const UnicodeString& text) { return to_utf8(single_spaced(skeleton(folded(text)))); };
  return {login_key(name), look(decoded(name)), look(skeleton(decoded(name)))};
}

}  // namespace tickhall::accounts
