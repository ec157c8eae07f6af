#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>

namespace tickhall::net {

using ShortText = std::array<char, 125>;

/// The message in `bytes`, if they are exactly one whole, masked text frame of ASCII with a length of one byte
/// (section 5.2 of RFC 6455). Nearly all that a page sends is such. Anything else is for Beast.
inline std::optional<std::string_view> read_short_text(std::span<const char> bytes, ShortText& text) {
  constexpr std::size_t mask_at = 2;
  constexpr std::size_t payload_at = 6;
  if (bytes.size() <= payload_at || bytes.size() > payload_at + text.size()) return std::nullopt;
  const std::size_t size = bytes.size() - payload_at;
  if (bytes[0] != '\x81' || bytes[1] != static_cast<char>(0x80 | size)) return std::nullopt;
  int all_bits = 0;
  for (std::size_t at = 0; at < size; ++at) {
    text[at] = static_cast<char>(bytes[payload_at + at] ^ bytes[mask_at + (at % 4)]);
    all_bits |= text[at];
  }
  if ((all_bits & 0x80) != 0) return std::nullopt;
  return std::string_view(text.data(), size);
}

}  // namespace tickhall::net
