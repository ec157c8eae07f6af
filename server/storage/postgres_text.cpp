#include "storage/postgres_text.hpp"

#include <fmt/core.h>
#include <unicode/utf8.h>

#include <charconv>
#include <cstdint>

namespace tickhall::storage {
namespace {

constexpr char escape = 1;

/// Of the first character, or 0 if its first byte must be escaped.
std::size_t plain_length(std::string_view bytes) {
  const std::size_t most = std::min<std::size_t>(bytes.size(), U8_MAX_LENGTH);
  const auto* start = reinterpret_cast<const std::uint8_t*>(bytes.data());
  std::size_t length = 0;
  UChar32 character = 0;
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wconversion"
  U8_NEXT(start, length, most, character);  // NOLINT(bugprone-inc-dec-in-conditions)
#pragma GCC diagnostic pop
  return character > escape ? length : 0;
}

}  // namespace

std::string to_postgres_text(std::string_view bytes) {
  std::string text;
  std::size_t plain = 0;
  while (plain < bytes.size()) {
    if (const std::size_t length = plain_length(bytes.substr(plain))) {
      plain += length;
      continue;
    }
    text += fmt::format("{}{}{:02x}", bytes.substr(0, plain), escape, static_cast<std::uint8_t>(bytes[plain]));
    bytes.remove_prefix(plain + 1);
    plain = 0;
  }
  return text.append(bytes);
}

std::string from_postgres_text(std::string_view text) {
  std::string bytes;
  for (std::size_t at = text.find(escape); at != std::string_view::npos && at + 2 < text.size();
       at = text.find(escape)) {
    std::uint8_t byte = 0;
    std::from_chars(text.begin() + at + 1, text.begin() + at + 3, byte, 16);
    bytes.append(text.substr(0, at)).push_back(static_cast<char>(byte));
    text.remove_prefix(at + 3);
  }
  return bytes.append(text);
}

}  // namespace tickhall::storage
