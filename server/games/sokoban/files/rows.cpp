#include "games/sokoban/files/rows.hpp"

#include <algorithm>
#include <string>

#include "games/sokoban/files/transcript.hpp"
#include "games/sokoban/files/wording.hpp"
#include "games/sokoban/run_lengths.hpp"
#include "support/text.hpp"

namespace tickhall::games::sokoban {
namespace {

constexpr std::string_view margin_symbols = " \t-_0123456789";

bool has_any(std::string_view text, std::string_view symbols) {
  return text.find_first_of(symbols) != npos;
}

bool is_stray(char symbol) {
  return !is_one_of(symbol, row_symbols) && !is_one_of(symbol, ascii_digits) && !is_one_of(symbol, "()\t");
}

std::string_view before_stray(std::string_view text) {
  return {text.begin(), std::ranges::find_if(text, is_stray)};
}

bool starts_with_wall(std::string_view line) {
  const std::size_t first = line.find_first_not_of(margin_symbols);
  return first != npos && line[first] == '#';
}

/// Squares alone, or anything with a wall at both ends.
bool is_whole_row(std::string_view line) {
  if (is_made_of(line, row_symbols)) return true;
  if (has_any(line, "#") && is_made_of(line, std::string(square_symbols) + '\t')) return true;
  return starts_with_wall(line) && line[line.find_last_not_of("-_|")] == '#';
}

/// More than the "#" or "##" that may stand before a title.
bool has_shape_of_row(std::string_view text, char wall) {
  const std::size_t first = text.find(wall);
  if (first == npos) return false;
  const bool counted = first > 0 && is_one_of(text[first - 1], ascii_digits);
  return counted || text.rfind(wall) > first + 1 || has_any(text, "$@");
}

bool has_one_stray_at_an_end(std::string_view text) {
  const auto starts_stray = [](char byte) { return is_stray(byte) && starts_character(byte); };
  return std::ranges::count_if(text, starts_stray) == 1 && (is_stray(text.front()) || is_stray(text.back()));
}

bool is_damaged_row(std::string_view text) {
  if (text.starts_with(';') || text.starts_with("::")) return false;
  if (starts_with_wall(text) && has_shape_of_row(before_stray(text), '#')) return true;
  if (!has_one_stray_at_an_end(text)) return false;
  const bool wall_and_floor = has_any(text, "#") && text.find("  ") != npos;
  return wall_and_floor || has_shape_of_row(text, '#') || has_shape_of_row(text, '*');
}

/// Such as "### Level 1" or "### 1".
bool is_marked_title(std::string_view text) {
  const std::size_t gap = text.find_first_not_of('#');
  if (gap == 0 || gap == npos || text[gap] != ' ') return false;
  const std::string_view words = text.substr(gap + 1);
  return (words.size() > 1 || has_any(words, ascii_digits)) && !is_one_of(words.front(), " \t#.$*@+-_;");
}

bool is_solid_wall(std::string_view line) {
  return has_any(line, "#") && trimmed(line).find_first_not_of('#') == npos;
}

/// What a banner's line would say.
std::string_view inside_frame(std::string_view line) {
  constexpr std::string_view frame = "#*-_=~ \t";
  line.remove_prefix(std::min(line.find_first_not_of(frame), line.size()));
  return line.substr(0, line.find_last_not_of(frame) + 1);
}

bool is_set_apart(std::string_view words, std::string_view line) {
  return line.find(' ' + std::string(words) + ' ') != npos;
}

bool is_framed_number(std::string_view line) {
  const std::string_view words = inside_frame(line);
  return has_any(words, ascii_digits) && words.find_first_not_of("0123456789.- ") == npos && is_set_apart(words, line);
}

/// Words in a frame, rather than squares with a typo among them.
bool is_wording(std::string_view line) {
  if (is_made_of(line, row_symbols)) return is_framed_number(line);
  const std::string_view words = inside_frame(line);
  if (has_any(before_stray(words), "#$*@+|")) return false;
  const auto letters = std::ranges::count_if(words, [](char symbol) { return !is_one_of(symbol, row_symbols); });
  const auto pieces = std::ranges::count_if(words, [](char symbol) { return is_one_of(symbol, "#.$*@+"); });
  return letters > pieces && (letters > 1 || is_set_apart(words, line));
}

/// One or two symbols over and over.
bool is_ruler(std::string_view line) {
  const std::string_view text = trimmed(line);
  return text.size() > 3 && text.find_first_not_of("#*-_=~. ") == npos && text.starts_with(text.substr(2));
}

/// A room with nothing in it is still a board, and keeps its position.
bool is_banner(std::span<const std::string_view> rows) {
  const auto fits_banner = [](std::string_view row) {
    return inside_frame(row).empty() || is_ruler(row) || is_wording(row);
  };
  return std::ranges::all_of(rows, is_ruler) ||
         (std::ranges::all_of(rows, fits_banner) && std::ranges::any_of(rows, is_wording));
}

/// The edge of the grid stands for a wall, so a level needs none.
bool has_all_pieces(std::span<const std::string_view> rows) {
  const auto has = [&](std::string_view symbols) {
    return std::ranges::any_of(rows, [&](std::string_view row) { return has_any(row, symbols); });
  };
  return std::ranges::all_of(rows, is_whole_row) && has("@+") && has("$") && has(".+");
}

}  // namespace

bool is_row(std::string_view line, std::string_view above, std::string_view below) {
  if (is_whole_row(line)) return true;
  const std::string_view text = trimmed(line);
  // A solid wall closes its board, which then needs no further row.
  if (is_marked_title(text) && (is_solid_wall(above) || is_solid_wall(below))) return false;
  return is_damaged_row(text);
}

bool is_board(std::span<const std::string_view> rows) {
  const auto holds_several = [](std::string_view row) {
    return is_made_of(row, row_symbols) ? has_any(row, "|") : row.find("#|") != npos;
  };
  const auto shows_a_board = [](std::string_view row) {
    return has_any(row, "#*") && (is_whole_row(row) || has_any(row, "$@"));
  };
  return (rows.size() > 1 || std::ranges::any_of(rows, holds_several)) &&
         (std::ranges::any_of(rows, shows_a_board) || has_all_pieces(rows)) && !is_banner(rows);
}

bool may_have_run_lengths(std::string_view row) {
  const std::string_view words = inside_frame(row);
  return words.size() < 4 || words.find_first_not_of(ascii_digits) < 4 || !is_framed_number(row);
}

}  // namespace tickhall::games::sokoban
