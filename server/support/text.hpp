#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tickhall {

inline constexpr std::size_t npos = std::string_view::npos;
inline constexpr std::string_view ascii_digits = "0123456789";

/// Cuts what comes before the separator off the front of `rest`, and the separator too.
std::string_view take_until(std::string_view& rest, char separator);

/// The parts between separators, without spaces around them. Empty ones are left out.
std::vector<std::string_view> split(std::string_view text, char separator);

constexpr char ascii_lower(char symbol) {
  return symbol >= 'A' && symbol <= 'Z' ? static_cast<char>(symbol - 'A' + 'a') : symbol;
}

std::string ascii_lower(std::string_view text);

constexpr bool is_one_of(char symbol, std::string_view symbols) {
  return symbols.find(symbol) != std::string_view::npos;
}

/// Of UTF-8: false for the later bytes of a character.
constexpr bool starts_character(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
}

/// The start of UTF-8 text, up to so many bytes and with no character cut.
std::string_view first_bytes(std::string_view text, std::size_t most);

/// The same, with an ellipsis if any was left out.
std::string shortened(std::string_view text, std::size_t most_bytes);

/// Code points, of text that is known to be valid UTF-8.
std::size_t count_characters(std::string_view text);

std::optional<std::int64_t> parse_integer(std::string_view text, std::int64_t least, std::int64_t most);

}  // namespace tickhall
