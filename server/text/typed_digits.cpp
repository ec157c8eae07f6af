#include "text/typed_digits.hpp"

#include <fmt/format.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <cmath>

namespace tickhall::text {

std::string digits_of(std::string_view typed) {
  const auto text = icu::UnicodeString::fromUTF8(typed);
  std::string digits;
  // Chinese numerals are also words, so they count only where there are no other digits.
  std::string numerals;
  for (std::int32_t at = 0; at < text.length(); at = text.moveIndex32(at, 1)) {
    const UChar32 symbol = text.char32At(at);
    const double value = u_getNumericValue(symbol);
    if (value < 0 || value > 9 || value != std::floor(value)) continue;
    const bool is_numeral = u_getIntPropertyValue(symbol, UCHAR_NUMERIC_TYPE) == U_NT_NUMERIC;
    (is_numeral ? numerals : digits) += fmt::to_string(value);
  }
  return digits.empty() ? numerals : digits;
}

}  // namespace tickhall::text
