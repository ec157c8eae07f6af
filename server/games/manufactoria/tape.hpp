#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace tickhall::games::manufactoria {

/// Letters from `colours`, the front first.
using Tape = std::string;

inline constexpr std::string_view colours = "brgy";

/// The longest tape that a player may type or list, and the most that a frame shows of any.
inline constexpr std::size_t longest_shown_tape = 200;

inline bool is_tape(std::string_view text) {
  return text.find_first_not_of(colours) == std::string_view::npos;
}

/// Only blues and reds.
inline bool is_word(std::string_view tape) {
  return tape.find_first_not_of("br") == std::string_view::npos;
}

/// What is before the first green, and what is after it.
inline std::pair<std::string_view, std::string_view> sides_of(std::string_view pair) {
  const std::size_t green = pair.find('g');
  if (green == std::string_view::npos) return {pair, {}};
  return {pair.substr(0, green), pair.substr(green + 1)};
}

/// Two non-empty words around one green.
inline bool is_pair(std::string_view tape) {
  const auto [left, right] = sides_of(tape);
  return !left.empty() && !right.empty() && is_word(left) && is_word(right);
}

constexpr char other_colour(char blue_or_red) {
  return blue_or_red == 'b' ? 'r' : 'b';
}

struct Expected {
  bool accept = false;
  /// Set where the tape at the exit matters.
  std::optional<Tape> output;

  bool operator==(const Expected&) const = default;
};

struct Example {
  Tape tape;
  Expected expected;

  bool operator==(const Example&) const = default;
};

}  // namespace tickhall::games::manufactoria
