#include "games/sokoban/files/notes.hpp"

#include <algorithm>
#include <array>

#include "games/sokoban/files/wording.hpp"
#include "games/sokoban/lurd.hpp"
#include "support/text.hpp"

namespace tickhall::games::sokoban {
namespace {

using Kind = Note::Kind;
/// In a saved game, "*" is the present position, "[…]" a jump and "{…}" a change of player.
constexpr std::string_view saved_game_marks = "*[]{}";

bool starts_with_word(std::string_view text, std::string_view word) {
  return std::ranges::equal(text.substr(0, word.size()), word, {}, [](char letter) { return ascii_lower(letter); });
}

bool starts_with_any(std::string_view text, std::span<const std::string_view> words) {
  return std::ranges::any_of(words, [&](std::string_view word) { return starts_with_word(text, word); });
}

/// Whether the line heads the moves of a solution or of a saved game.
bool announces_moves(std::string_view text) {
  constexpr std::array<std::string_view, 5> words{"solution", "savegame", "save game", "saved game", "snapshot"};
  return starts_with_any(text, words);
}

/// A key is a few words. With a number in it, as in "Level 3: Tunnels", the line is a title.
bool has_key(std::string_view text) {
  constexpr std::size_t longest_key = 32;
  const std::size_t colon = text.find(':');
  if (colon == 0 || colon == npos) return false;
  return announces_moves(text) || (colon <= longest_key && text.find_first_of("0123456789'\"") > colon);
}

bool starts_with_key(std::string_view text, std::string_view key) {
  return starts_with_word(text, key) && trimmed(text.substr(key.size())).starts_with(':');
}

bool has_key(const Note& note, std::string_view key) {
  return note.kind == Kind::keyed && starts_with_key(note.text, key);
}

std::string_view value_of(const Note& note) {
  return trimmed(note.text.substr(note.text.find(':') + 1));
}

/// A wrapped line may end in the middle of a count or a group. A short one with a space, such as "L 1", is a title.
bool is_lurd(std::string_view text) {
  constexpr int fewest_spaced_moves = 8;
  const auto is_move = [](char symbol) { return is_one_of(symbol, lurd_letters); };
  const bool fits = text.find_first_not_of("lurdLURD0123456789()*[]{} ") == npos &&
                    std::ranges::count(text, '*') <= 1 &&
                    (text.find(' ') == npos || std::ranges::count_if(text, is_move) >= fewest_spaced_moves);
  return fits && (text.find_first_of(lurd_letters) != npos || text.starts_with("[]"));
}

/// The last line of a wrapped saved game may have no letter.
bool is_only_marks(std::string_view text) {
  return !text.empty() && text.size() <= 2 && text.find_first_not_of(saved_game_marks) == npos;
}

/// Such as "=====" under a title.
bool is_underline(std::string_view text) {
  return text.size() > 3 && text.find_first_of("-=_*~#") == 0 && text.find_first_not_of(text.front()) == npos;
}

bool is_quoted(std::string_view text) {
  return text.size() > 1 && text.starts_with('\'') && text.ends_with('\'');
}

bool can_be_title(const Note& note) {
  return (note.kind == Kind::bare || note.kind == Kind::semicolon) && !is_credit(note);
}

bool ends_block(const Note& note) {
  return has_key(note, "comment-end") || has_key(note, "comment_end");
}

/// The part of a line that is LURD, whether it stands alone or after "Solution:".
std::string_view lurd_in(const Note& note) {
  if (note.kind == Kind::lurd) return note.text;
  const bool announced = announces_moves(note.text) || starts_with_word(note.text, "best solution");
  return announced && is_lurd(value_of(note)) ? value_of(note) : "";
}

bool names_rule(const Note& note) {
  return has_key(note, "rule") &&
         (value_of(note) == name_of(Rule::classic) || value_of(note) == name_of(Rule::locking));
}

Note classify(std::string_view text) {
  const bool semicolon = text.starts_with(';');
  if (semicolon) text = trimmed(text.substr(std::min(text.find_first_not_of(';'), text.size())));
  if (text.empty() || is_underline(text)) return {};
  if (semicolon) return {Kind::semicolon, text};
  if (is_lurd(text)) return {Kind::lurd, text};
  return {has_key(text) ? Kind::keyed : Kind::bare, text};
}

}  // namespace

bool is_credit(const Note& note) {
  constexpr std::array<std::string_view, 3> notices{"copyright", "©", "(c) "};
  constexpr std::array<std::string_view, 12> keys{"author", "authors",  "comment", "date",    "difficulty", "e-mail",
                                                  "email",  "homepage", "licence", "license", "url",        "website"};
  return starts_with_any(note.text, notices) ||
         std::ranges::any_of(keys, [&](std::string_view key) { return starts_with_key(note.text, key); });
}

std::string_view title_in(const Note& note) {
  return starts_with_key(note.text, "title") ? value_of(note) : note.text;
}

void add_note(Notes& notes, std::string_view line) {
  line = trimmed(line);
  if (line.starts_with("::")) return;
  const bool ends_moves = !notes.empty() && notes.back().kind == Kind::lurd && is_only_marks(line);
  const Note note = ends_moves ? Note{Kind::lurd, line} : classify(line);
  if (note.kind != Kind::blank || notes.empty() || notes.back().kind != Kind::blank) notes.push_back(note);
}

void mark_comment_blocks(Notes& notes) {
  auto start = notes.end();
  for (auto note = notes.begin(); note != notes.end(); ++note) {
    if (has_key(*note, "comment")) start = note;
    if (start == notes.end() || !ends_block(*note)) continue;
    for (Note& inside : std::span(start + 1, note)) inside.kind = Kind::in_block;
    start = notes.end();
  }
}

std::string_view value_of(const Notes& notes, std::string_view key) {
  const auto found = std::ranges::find_if(notes, [&](const Note& note) { return has_key(note, key); });
  return found == notes.end() ? "" : value_of(*found);
}

std::optional<std::size_t> find_title_at_end(const Notes& notes) {
  std::size_t end = notes.size();
  while (end > 0 && notes[end - 1].kind == Kind::blank) --end;
  // A line that is "Key: value" without a ";" belongs to the board above, or to the collection.
  while (end > 0 && notes[end - 1].kind != Kind::keyed && is_credit(notes[end - 1])) --end;
  if (end == 0 || !can_be_title(notes[end - 1])) return std::nullopt;
  const bool under_title = end > 1 && is_quoted(notes[end - 1].text) && can_be_title(notes[end - 2]);
  return under_title ? end - 2 : end - 1;
}

std::vector<WrittenMoves> solutions_in(const Notes& notes) {
  std::vector<WrittenMoves> all;
  for (auto note = notes.begin(); note != notes.end();) {
    const std::string_view heading = (note->kind == Kind::lurd && note != notes.begin() ? note - 1 : note)->text;
    std::string lurd(lurd_in(*note++));
    if (lurd.empty()) continue;
    for (; note != notes.end() && note->kind == Kind::lurd; ++note) lurd += note->text;
    std::erase(lurd, ' ');
    const bool saved_game = announces_moves(heading) && !starts_with_word(heading, "solution");
    if (lurd.find_first_of(saved_game_marks) == npos) all.push_back({std::move(lurd), saved_game});
  }
  return all;
}

std::string_view rule_in(const Notes& notes) {
  const auto found = std::ranges::find_if(notes, names_rule);
  return found == notes.end() ? "" : value_of(*found);
}

std::string prose_of(const Notes& notes) {
  std::string prose;
  for (std::size_t index = 0; index < notes.size(); ++index) {
    const Note& note = notes[index];
    const bool heads_lurd =
        index + 1 < notes.size() && notes[index + 1].kind == Kind::lurd && announces_moves(note.text);
    const bool spoils = heads_lurd || !lurd_in(note).empty() || is_lurd(note.text);
    if (spoils || has_key(note, "title") || has_key(note, "author") || names_rule(note) || ends_block(note)) continue;
    const std::string_view text = has_key(note, "comment") ? value_of(note) : note.text;
    const bool needless_gap = text.empty() && (prose.empty() || prose.ends_with("\n\n"));
    if (!needless_gap) prose.append(text) += '\n';
  }
  return prose;
}

}  // namespace tickhall::games::sokoban
