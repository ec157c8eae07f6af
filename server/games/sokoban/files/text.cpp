#include <algorithm>
#include <ranges>
#include <utility>

#include "games/sokoban/files/notes.hpp"
#include "games/sokoban/files/rows.hpp"
#include "games/sokoban/files/transcript.hpp"
#include "games/sokoban/files/wording.hpp"
#include "support/text.hpp"

namespace tickhall::games::sokoban {
namespace {

using Kind = Note::Kind;

/// Takes the first line off `text`, without the white space at its end.
std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
  text.remove_prefix(line.size());
  text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
  return line.substr(0, line.find_last_not_of(" \t") + 1);
}

/// "12." or "3b" on top of a board that has no other counts.
bool starts_with_numbering(std::span<const std::string_view> rows) {
  if (rows.size() < 3) return false;
  const std::string_view first = trimmed(rows.front());
  return first.size() > 1 && first.find_first_not_of(ascii_digits) == first.size() - 1 &&
         first.find_first_of("#*") == npos && std::ranges::none_of(rows.subspan(1), [&](std::string_view row) {
           return row.find_first_of(ascii_digits) != npos;
         });
}

/// Adds the boards of `text` as levels. Returns the notes above each, and lastly those under the last.
std::vector<Notes> find_boards(std::string_view text, Transcript& transcript) {
  std::vector<Notes> gaps(1);
  std::vector<std::string_view> together;
  const auto end_rows = [&](int next_line) {
    const std::span<const std::string_view> all = together;
    std::span<const std::string_view> rows = starts_with_numbering(all) ? all.subspan(1) : all;
    if (!is_board(rows)) rows = {};
    for (const std::string_view line : all.first(all.size() - rows.size())) add_note(gaps.back(), line);
    if (!rows.empty()) {
      int line = next_line - static_cast<int>(rows.size());
      WrittenLevel& level = add_level(transcript, line);
      for (const std::string_view row : rows)
        level.rows.push_back({line++, std::string(row), may_have_run_lengths(row)});
      gaps.emplace_back();
    }
    together.clear();
  };
  int number = 1;
  for (std::string_view line; !text.empty(); ++number) {
    const std::string_view above = std::exchange(line, take_line(text));
    std::string_view rest = text;
    if (is_row(line, above, take_line(rest))) {
      together.push_back(line);
    } else {
      end_rows(number);
      add_note(gaps.back(), line);
    }
  }
  end_rows(number);
  for (Notes& notes : gaps) mark_comment_blocks(notes);
  return gaps;
}

bool is_text(const Note& note) {
  return note.kind != Kind::blank;
}

bool is_text_but_no_credit(const Note& note) {
  return is_text(note) && !is_credit(note);
}

bool is_semicolon_title(const Note& note) {
  return note.kind == Kind::semicolon && !is_credit(note);
}

/// The first of these notes that is `wanted`, or a blank one.
Note first_of(const auto& notes, bool (*wanted)(const Note&)) {
  const auto found = std::ranges::find_if(notes, wanted);
  return found == notes.end() ? Note{} : *found;
}

/// Credits at the end are passed over.
bool ends_with_semicolon(const Notes& notes) {
  return first_of(std::views::reverse(notes), is_text_but_no_credit).kind == Kind::semicolon;
}

/// Whether the first or the last line, credits aside, ends with this number.
bool is_numbered(const Notes& notes, std::size_t number) {
  const auto ends_with_number = [&](const Note& note) {
    return note.kind == Kind::semicolon &&
           note.text.substr(note.text.find_last_not_of(ascii_digits) + 1) == std::to_string(number);
  };
  return ends_with_number(first_of(notes, is_text_but_no_credit)) ||
         ends_with_number(first_of(std::views::reverse(notes), is_text_but_no_credit));
}

/// Whether the ";" lines come out even with the boards only if each is taken for the board above it.
bool titles_fit_boards_above(const std::vector<Notes>& gaps) {
  if (gaps.size() == 2) return !find_title_at_end(gaps.front());
  const auto fits = [](const Notes& notes) {
    return ends_with_semicolon(notes) || std::ranges::none_of(notes, is_text);
  };
  if (!std::all_of(gaps.begin() + 1, gaps.end(), fits)) return false;
  if (first_of(std::views::reverse(gaps.front()), is_text).kind != Kind::semicolon) return ends_with_semicolon(gaps[1]);
  return is_numbered(gaps[1], 1) && is_numbered(gaps.back(), gaps.size() - 1);
}

/// Whether the notes are one ";" title with its credits, which touch the board above and not the one below.
bool touches_only_board_above(const Notes& notes) {
  return !notes.empty() && notes.front().kind == Kind::semicolon && !is_text(notes.back()) &&
         std::ranges::count_if(notes, is_text) + 1 == std::ssize(notes) &&
         std::ranges::count_if(notes, is_text_but_no_credit) == 1;
}

/// Whether each ";" line names the board above it.
bool titles_follow_boards(const std::vector<Notes>& gaps) {
  if (gaps.size() < 2 || !ends_with_semicolon(gaps.back())) return false;
  if (std::ranges::none_of(gaps.front(), is_text)) return true;
  // A heading hides that the file opens with a board. Then it shows in how the lines fit, or touch the board above.
  if (titles_fit_boards_above(gaps)) return true;
  return gaps.size() > 2 && gaps.back().front().kind == Kind::semicolon &&
         std::all_of(gaps.begin() + 1, gaps.end() - 1, touches_only_board_above);
}

std::string take_title_below(Notes& below) {
  const auto found = std::ranges::find_if(below, is_semicolon_title);
  return found == below.end() ? "" : std::string(title_in(std::exchange(*found, {})));
}

/// Moves the title, and any quoted line under it, from the notes above a board to its credits.
void take_title_above(Notes& above, bool is_heading, Credits& credits) {
  const std::optional<std::size_t> index = find_title_at_end(above);
  if (!index) return;
  const bool stands_apart = !is_heading && *index > 0 && !is_text(above[*index - 1]);
  if (!credits.title.empty() && !stands_apart) return;
  const auto title = above.begin() + static_cast<std::ptrdiff_t>(*index);
  if (credits.title.empty()) credits.title = title_in(*title);
  credits.notes = prose_of(Notes(title + 1, above.end()));
  above.erase(title, above.end());
}

}  // namespace

Transcript read_text(std::string_view text) {
  Transcript transcript;
  std::vector<Notes> gaps = find_boards(text, transcript);
  const bool titles_follow = titles_follow_boards(gaps);
  for (std::size_t index = 0; index < transcript.levels.size(); ++index) {
    Credits& credits = transcript.levels[index].credits;
    credits.title = value_of(gaps[index + 1], "title");
    if (!titles_follow) {
      take_title_above(gaps[index], index == 0, credits);
    } else if (credits.title.empty()) {
      credits.title = take_title_below(gaps[index + 1]);
    }
  }
  for (std::size_t index = 0; index < transcript.levels.size(); ++index) {
    WrittenLevel& level = transcript.levels[index];
    const Notes& below = gaps[index + 1];
    level.credits.author = value_of(below, "author");
    level.credits.notes += prose_of(below);
    level.solutions = solutions_in(below);
    level.rule = rule_in(below);
  }
  const Notes& heading = gaps.front();
  const std::string_view title = value_of(heading, "title");
  transcript.credits = {std::string(title.empty() ? value_of(heading, "collection") : title),
                        std::string(value_of(heading, "author")), prose_of(heading)};
  return transcript;
}

}  // namespace tickhall::games::sokoban
