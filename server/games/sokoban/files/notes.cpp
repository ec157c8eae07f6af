#include "games/sokoban/files/notes.hpp"

#include <algorithm>

#include "games/sokoban/files/wording.hpp"
#include "games/sokoban/lurd.hpp"
#include "support/text.hpp"

namespace tickhall::games::sokoban {
namespace {

using Kind = Note::Kind;
constexpr auto npos = std::string_view::npos;

bool starts_with_word(std::string_view text, std::string_view word) {
  return std::ranges::equal(text.substr(0, word.size()), word, {}, [](char letter) { return ascii_lower(letter); });
}

/// A key is a few words. With a number in it, as in "Level 3: Tunnels", the line is a title.
bool has_key(std::string_view text) {
  constexpr std::size_t longest_key = 32;
  const std::size_t colon = text.find(':');
  if (colon == 0 || colon == npos) return false;
  return starts_with_word(text, "solution") || (colon <= longest_key && text.find_first_of("0123456789'\"") > colon);
}

bool has_key(const Note& note, std::string_view key) {
  return note.kind == Kind::keyed && starts_with_word(note.text, key) &&
         trimmed(note.text.substr(key.size())).starts_with(':');
}

std::string_view value_of(const Note& note) {
  return trimmed(note.text.substr(note.text.find(':') + 1));
}

/// A wrapped line may end in the middle of a count or a group.
bool is_lurd(std::string_view text) {
  return text.find_first_not_of("lurdLURD0123456789()") == npos && text.find_first_of(lurd_letters) != npos;
}

/// Such as "=====" under a title.
bool is_underline(std::string_view text) {
  return text.size() > 3 && text.find_first_of("-=_*~#") == 0 && text.find_first_not_of(text.front()) == npos;
}

bool is_quoted(std::string_view text) {
  return text.size() > 1 && text.starts_with('\'') && text.ends_with('\'');
}

bool can_be_title(const Note& note) {
  return note.kind == Kind::bare || note.kind == Kind::semicolon;
}

bool ends_block(const Note& note) {
  return has_key(note, "comment-end") || has_key(note, "comment_end");
}

/// The part of a line that is LURD, whether it stands alone or after "Solution:".
std::string_view lurd_in(const Note& note) {
  if (note.kind == Kind::lurd) return note.text;
  const bool announced = note.kind != Kind::blank && starts_with_word(note.text, "solution");
  return announced && is_lurd(value_of(note)) ? value_of(note) : "";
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

void add_note(Notes& notes, std::string_view line) {
  line = trimmed(line);
  if (line.starts_with("::")) return;
  const Note note = classify(line);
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
  if (end == 0 || !can_be_title(notes[end - 1])) return std::nullopt;
  const bool under_title = end > 1 && is_quoted(notes[end - 1].text) && can_be_title(notes[end - 2]);
  return under_title ? end - 2 : end - 1;
}

std::string solution_in(const Notes& notes) {
  auto note = std::ranges::find_if(notes, [](const Note& other) { return !lurd_in(other).empty(); });
  if (note == notes.end()) return {};
  std::string lurd(lurd_in(*note));
  for (++note; note != notes.end() && note->kind == Kind::lurd; ++note) lurd += note->text;
  return lurd;
}

std::string prose_of(const Notes& notes) {
  std::string prose;
  for (std::size_t index = 0; index < notes.size(); ++index) {
    const Note& note = notes[index];
    const bool heads_lurd =
        index + 1 < notes.size() && notes[index + 1].kind == Kind::lurd && starts_with_word(note.text, "solution");
    const bool spoils = heads_lurd || !lurd_in(note).empty() || is_lurd(note.text);
    if (spoils || has_key(note, "title") || has_key(note, "author") || ends_block(note)) continue;
    const std::string_view text = has_key(note, "comment") ? value_of(note) : note.text;
    const bool needless_gap = text.empty() && (prose.empty() || prose.ends_with("\n\n"));
    if (!needless_gap) prose.append(text) += '\n';
  }
  return prose;
}

}  // namespace tickhall::games::sokoban
