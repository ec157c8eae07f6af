#pragma once

#include <optional>
#include <string_view>

#include "games/manufactoria/codes/pasted.hpp"

namespace tickhall::games::manufactoria {

/// The pieces of a share code, not yet read. Bare parts have only `code`.
struct Link {
  std::optional<std::string_view> level;
  std::optional<std::string_view> code;
  std::optional<std::string_view> custom;
};

/// A code, or its end, without the words that follow it after a gap, such as " 4 parts".
std::string_view without_note(const Pasted& pasted, std::string_view text);

/// Leaves out a URL's base, its other parameters, the punctuation around it and a note after it. Throws BadText for two
/// codes in one.
Link split_link(const Pasted& pasted, std::string_view piece);

/// The "x:y" of the first thing in `rest` that looks like a part, or nothing. What follows it stays in `rest`.
std::string_view take_cell(std::string_view& rest);

bool holds_part(std::string_view text);

}  // namespace tickhall::games::manufactoria
