#include "features/tournaments/csv.hpp"

#include <algorithm>
#include <array>

#include "support/text.hpp"

namespace tickhall::tournaments {
namespace {

bool begins_formula(std::string_view text) {
  // Excel in Chinese and Japanese takes the full-width signs too.
  constexpr std::array<std::string_view, 8> signs{"=", "+", "-", "@", "＝", "＋", "－", "＠"};
  text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n\""), text.size()));
  return std::ranges::any_of(signs, [&](std::string_view sign) { return text.starts_with(sign); });
}

}  // namespace

std::string csv_text(std::string_view text) {
  std::string field = "\"";
  for (std::size_t at = 0; at < text.size(); ++at) {
    // Where lists go by semicolons, Excel splits at each of those and does not notice the quotes around them.
    const bool may_begin_cell = at == 0 || is_one_of(text[at - 1], ";\t\r\n");
    if (may_begin_cell && begins_formula(text.substr(at))) field += '\'';
    field.append(text[at] == '"' ? 2 : 1, text[at]);
  }
  return field + '"';
}

}  // namespace tickhall::tournaments
