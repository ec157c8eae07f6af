#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/messages/sokoban.hpp"
#include "protocol/refusal.hpp"

/// What a file says, before any of it is checked. Each format has a reader that gives this.
namespace tickhall::games::sokoban {

inline constexpr std::size_t most_levels = 5000;
inline constexpr std::size_t most_name_bytes = 200;

/// Every symbol that stands for a square, and the usual one for each.
inline constexpr std::string_view square_symbols = "# .$*@+-_bBpP";
inline constexpr std::string_view usual_symbols = "# .$*@+  $*@+";
/// With the end of a row, for lines that may have run lengths.
inline constexpr std::string_view row_symbols = "# .$*@+-_bBpP|";

struct Credits {
  std::string title;
  std::string author;
  std::string notes;
};

struct WrittenRow {
  /// From 1.
  int line = 1;
  std::string text;
  /// It may have run lengths, and hold several rows.
  bool packed = false;
};

struct WrittenMoves {
  std::string lurd;
  /// It need not win.
  bool saved_game = false;
};

struct WrittenLevel {
  int line = 1;
  Credits credits;
  std::vector<WrittenRow> rows;
  std::vector<WrittenMoves> solutions;
  /// Empty unless it names its own.
  std::string rule;
  /// Its path, if it came in a zip file.
  std::string file;
  /// Set if it stands for a whole file that could not be read.
  std::optional<Message> fault;
};

struct Transcript {
  Credits credits;
  std::vector<WrittenLevel> levels;
  /// The one that the file was read in.
  std::string encoding;
};

/// Throws a Refusal for one too many.
inline WrittenLevel& add_level(Transcript& transcript, int line) {
  if (transcript.levels.size() < most_levels) return transcript.levels.emplace_back(WrittenLevel{.line = line});
  throw Refusal(errors::too_large, messages::too_many_levels());
}

/// XSB and SOK.
Transcript read_text(std::string_view text);

bool is_xml(std::string_view text);
/// Throws a Refusal for XML that is broken or of another dialect.
Transcript read_slc(std::string_view text);

/// Decodes a file, and reads it in its format. An empty `encoding` has that detected.
Transcript read_transcript(std::string_view bytes, std::string_view encoding);

/// The levels of all the files in a zip file, in the order of their names. Throws a Refusal if there are none.
Transcript read_zipped(std::string_view bytes, std::string_view encoding);

}  // namespace tickhall::games::sokoban
