#pragma once

#include <string>
#include <string_view>

namespace tickhall::tournaments {

/// Excel reads a file as UTF-8 only if it begins with this.
inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

/// Somebody's text as a field of RFC 4180 that no spreadsheet takes for a formula.
std::string csv_text(std::string_view text);

}  // namespace tickhall::tournaments
