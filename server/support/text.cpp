#include "support/text.hpp"

#include <algorithm>
#include <charconv>

namespace tickhall {

std::string_view take_until(std::string_view& rest, char separator) {
  const std::string_view taken = rest.substr(0, rest.find(separator));
  rest.remove_prefix(std::min(rest.size(), taken.size() + 1));
  return taken;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  constexpr std::string_view spaces = " \t";
  std::vector<std::string_view> parts;
  while (!text.empty()) {
    const std::string_view part = take_until(text, separator);
    const std::size_t first = part.find_first_not_of(spaces);
    if (first != std::string_view::npos) parts.push_back(part.substr(first, part.find_last_not_of(spaces) - first + 1));
  }
  return parts;
}

std::string ascii_lower(std::string_view text) {
  std::string lower(text);
  for (char& symbol : lower) symbol = ascii_lower(symbol);
  return lower;
}

std::string_view first_bytes(std::string_view text, std::size_t most) {
  while (most > 0 && most < text.size() && !starts_character(text[most])) --most;
  return text.substr(0, most);
}

std::string shortened(std::string_view text, std::size_t most_bytes) {
  return std::string(first_bytes(text, most_bytes)) + (text.size() > most_bytes ? "…" : "");
}

std::size_t count_characters(std::string_view text) {
  return static_cast<std::size_t>(std::ranges::count_if(text, starts_character));
}

std::optional<std::int64_t> parse_integer(std::string_view text, std::int64_t least, std::int64_t most) {
  std::int64_t value = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
  if (error != std::errc() || end != text.end() || value < least || value > most) return std::nullopt;
  return value;
}

}  // namespace tickhall
