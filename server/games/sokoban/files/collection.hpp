#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/game.hpp"
#include "games/sokoban/board.hpp"
#include "games/sokoban/files/transcript.hpp"

namespace tickhall::games::sokoban {

inline constexpr std::size_t largest_file_mebibytes = 4;

struct CollectedSolution {
  /// Plain LURD that wins under the level's rule. It is empty if there is a fault.
  std::string lurd;
  std::optional<Message> fault;
};

struct CollectedLevel {
  /// In its file, from 1. Skipped levels count too.
  int position = 1;
  Credits credits;
  /// In the usual symbols, without a margin. They have no fault.
  std::vector<std::string> rows;
  /// The first of `solutions`, if that wins. It gives the par.
  std::string solution;
  std::vector<CollectedSolution> solutions;
  Rule rule = Rule::classic;
  int line = 1;
};

struct Collection {
  Credits credits;
  /// A level may name another.
  Rule rule = Rule::classic;
  std::vector<CollectedLevel> levels;
  std::vector<SkippedLevel> skipped;
  /// The one that the file was read in.
  std::string encoding;
};

/// Reads a file of any dialect, or a zip file of such. The options are `rule` and `encoding`. Throws a Refusal if it
/// has no board or breaks a limit.
Collection read_collection(std::string_view file, const ReadOptions& options);

/// The first board of a file, which may be half made.
struct Sketch {
  std::string title;
  /// In the usual symbols, without a margin.
  std::vector<std::string> rows;
  std::size_t boards_in_file = 0;
};

/// Reads as read_collection() does, but takes any number of players, boxes and goals.
Sketch read_sketch(std::string_view file);

/// Throws a Refusal that says why, if every level was skipped.
void require_a_level(const Collection& collection);

}  // namespace tickhall::games::sokoban
