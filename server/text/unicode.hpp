#pragma once

// What names and secrets need of ICU. All of it may be used from several threads at a time.

#include <unicode/unistr.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace tickhall::text {

enum class Form : std::uint8_t {
  composed,    ///< NFC
  decomposed,  ///< NFD
  compatible,  ///< NFKC, in which width does not count either
  folded       ///< The same, without case or characters that draw nothing
};

/// A long run of combining marks takes quadratic time, so bound the text first.
icu::UnicodeString normalized(Form form, const icu::UnicodeString& text);

/// The same for strings that look alike, by Unicode's list of confusables.
icu::UnicodeString skeleton(const icu::UnicodeString& text);

/// As a reader counts them: a letter with its marks is one, and so is a flag.
int count_graphemes(const icu::UnicodeString& text);

/// For each code point and for the end, whether a word ends before it. Chinese is divided by ICU's dictionary.
std::vector<bool> word_breaks(const icu::UnicodeString& text);

/// With simplified Chinese characters for traditional ones.
icu::UnicodeString simplified(icu::UnicodeString text);

/// Such as "LATIN SMALL LETTER A". Empty if it has none.
std::string name_of_character(UChar32 symbol);

icu::UnicodeString from_utf8(std::string_view text);
std::string to_utf8(const icu::UnicodeString& text);

/// Of the library that is loaded.
std::string icu_version();

}  // namespace tickhall::text
