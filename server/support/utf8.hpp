#pragma once

#include <algorithm>
#include <string_view>

namespace tickhall {

/// Code points, of text that is known to be valid UTF-8.
inline std::size_t count_characters(std::string_view text) {
  const auto starts_one = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; };
  return static_cast<std::size_t>(std::ranges::count_if(text, starts_one));
}

}  // namespace tickhall
