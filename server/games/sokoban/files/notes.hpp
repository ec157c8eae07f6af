#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "games/sokoban/files/transcript.hpp"

/// The lines of a text file that stand between its boards.
namespace tickhall::games::sokoban {

struct Note {
  enum class Kind : std::uint8_t {
    blank,
    bare,
    semicolon,
    keyed,  ///< "Key: value".
    lurd,
    in_block,  ///< Between "Comment:" and "Comment-End:".
  };

  Kind kind = Kind::blank;
  /// Without its semicolon.
  std::string_view text;
};

using Notes = std::vector<Note>;

/// Whether the line says who made a level, or when or on what terms. Such a line is never a title.
bool is_credit(const Note& note);

/// The line without any "Title:".
std::string_view title_in(const Note& note);

/// Adds a line, unless it is a remark or a second blank one.
void add_note(Notes& notes, std::string_view line);

/// Call once all are added.
void mark_comment_blocks(Notes& notes);

/// The value of the first "Key: value" with this key, given in lower case.
std::string_view value_of(const Notes& notes, std::string_view key);

/// Where the line is that would name a board below these notes.
std::optional<std::size_t> find_title_at_end(const Notes& notes);

/// With their wrapped lines joined. Saved games that are more than plain LURD are left out.
std::vector<WrittenMoves> solutions_in(const Notes& notes);

/// What "Rule:" names, if that is one of ours.
std::string_view rule_in(const Notes& notes);

/// What is left to show, without title, author, rule, solutions and saved games.
std::string prose_of(const Notes& notes);

}  // namespace tickhall::games::sokoban
