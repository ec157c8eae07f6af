#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "games/game.hpp"

namespace tickhall::games {

/// The most that one file may hold.
inline constexpr std::size_t most_solutions = 10'000;

struct FiledSolution {
  int line = 1;
  /// An index into SolutionFile::levels.
  std::size_t level = 0;
  /// As SeatOutcome::solution would have it.
  std::string code;
  /// Set, in place of those two, if reading alone shows that it is wrong.
  std::optional<Message> fault;
};

struct SolutionFile {
  std::vector<Level> levels;
  std::vector<FiledSolution> solutions;
};

struct SolvedLevel {
  struct Solution {
    std::string code;
    Measures measures;
  };

  std::string setup;
  std::vector<Solution> solutions;
};

/// How a game's solutions leave the server and come back.
struct SolutionFiles {
  /// The end of a file's name, without the dot.
  std::string_view extension;
  std::string (*write)(std::span<const SolvedLevel> levels) = nullptr;
  /// Throws a Refusal for a file of no use at all. A level has the records under which its solutions are kept.
  SolutionFile (*read)(std::string_view file, const ReadOptions& options) = nullptr;
  /// Makes uploads of those levels of a file that the server does not have. They keep their records.
  std::vector<LevelFile> (*gather)(std::vector<Level> levels) = nullptr;
  /// What a player would send to give this solution in a match, as JSON.
  std::vector<std::string> (*actions_for)(const std::string& code) = nullptr;
};

}  // namespace tickhall::games
