#pragma once

// Judging codes outside a match.

#include <optional>
#include <string>
#include <vector>

#include "games/manufactoria/fault.hpp"
#include "games/manufactoria/judging/judge.hpp"

namespace tickhall::games::manufactoria {

inline constexpr std::size_t largest_file_mebibytes = 1;
inline constexpr std::size_t most_codes = 500;
/// Steps for all codes of a file together.
inline constexpr std::int64_t file_budget = 2 * judge_budget;

/// As much as could be learnt of one code. With neither a fault nor a verdict, it was skipped.
struct Check {
  int line = 1;
  std::optional<Level> level;
  std::optional<Assembly> assembly;
  std::optional<Fault> fault;
  std::optional<Verdict> verdict;
};

/// Takes the whole text as one code. `level` is for bare parts, and may be null.
Check check_code(std::string_view text, const Level* level);

/// Throws BadText for a file that is too large to read.
void check_file_size(std::string_view text);

/// Throws BadText for a file with no code, or beyond the limits.
std::vector<Check> check_file(std::string_view text, const Level* level, std::int64_t budget = file_budget);

/// The name of its Verdict, or else "invalid" or "skipped".
std::string_view name_of(const Check& check);

/// Pieces of messages.
MessageValue describe_tape(const Level& level, const Tape& tape);
Message describe_ending(const Level& level, const Expected& expected, const Trial& trial);

/// What the check found.
Message message_of(const Level& level, const Counterexample& counterexample);
Message message_of(const Check& check);
std::string message_of(const Warning& warning);

}  // namespace tickhall::games::manufactoria
