#pragma once

#include <algorithm>
#include <cctype>
#include <string>
#include <string_view>

namespace tickhall::library {

/// Of a game, or a variant with no title: "discs-4" reads "Discs 4".
inline std::string readable(std::string_view id) {
  std::string words(id);
  std::ranges::replace(words, '-', ' ');
  if (!words.empty()) words[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(words[0])));
  return words;
}

}  // namespace tickhall::library
