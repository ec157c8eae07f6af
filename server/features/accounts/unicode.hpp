#pragma once

// What names and secrets need of ICU. All of it may be used from several threads at a time.

#include <unicode/unistr.h>

#include <cstdint>
#include <string>
#include <string_view>

namespace tickhall::accounts {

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

icu::UnicodeString from_utf8(std::string_view text);
std::string to_utf8(const icu::UnicodeString& text);

/// Of the library that is loaded.
std::string icu_version();

}  // namespace tickhall::accounts
