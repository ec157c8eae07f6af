#pragma once

#include <span>
#include <string_view>

/// Tells the lines of a text file that belong to a board from those that only look so.
namespace tickhall::games::sokoban {

/// Also true of a row with a typo in it, so that a typo cannot cut a board in two or take a wall off it.
bool is_row(std::string_view line, std::string_view above, std::string_view below);

/// Takes rows that stand together. False for a banner or rulers.
bool is_board(std::span<const std::string_view> rows);

/// False if its number is a year, as in "#### 2024 ####".
bool may_have_run_lengths(std::string_view row);

}  // namespace tickhall::games::sokoban
