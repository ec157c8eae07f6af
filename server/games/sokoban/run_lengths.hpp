#pragma once

#include <optional>
#include <string>
#include <string_view>

/// A count repeats the next symbol or parenthesised group, in rows and in LURD alike.
namespace tickhall::games::sokoban {

inline constexpr std::size_t deepest_group = 16;

/// True if `text` has nothing but `symbols`, counts and groups, and every count and group has something to repeat.
bool is_made_of(std::string_view text, std::string_view symbols);

/// Of text that is_made_of() its symbols. Nothing, and at once, if that would give more than `most` symbols or groups
/// nest too deeply.
std::optional<std::string> expand_run_lengths(std::string_view text, std::size_t most);

}  // namespace tickhall::games::sokoban
