#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>

#include "games/manufactoria/level.hpp"

namespace tickhall::games::manufactoria {

/// Rules 1 try only the listed tapes. Rules 2 add the proof, the search and the drawn tapes.
inline constexpr int latest_rules = 2;

/// For all listed tapes together. Without it, a machine that idles just under the limit on each would take minutes.
inline constexpr std::int64_t judge_budget = 1'000'000'000;

struct Counterexample {
  Example example;
  Trial trial;

  bool operator==(const Counterexample&) const = default;
};

struct Verdict {
  /// The measure `time` of a correct machine.
  std::int64_t time = 0;
  /// The first tape that failed.
  std::optional<Counterexample> counterexample;
  /// All the steps that the machine took.
  std::int64_t steps = 0;
  /// The machine is right on every legal tape, and not only on those that were tried.
  bool proven = false;
  /// Without a level's defining machine, a wrong one shows only in its digests, and there is no counterexample.
  bool other_digest = false;

  bool operator==(const Verdict&) const = default;
};

inline bool is_correct(const Verdict& verdict) {
  return !verdict.counterexample && !verdict.other_digest;
}

/// "correct", "wrong" or "endless".
std::string_view name_of(const Verdict& verdict);

struct JudgeOptions {
  int rules = latest_rules;
  /// The match's. It chooses some of the tapes, and has no bearing on the measures.
  Seed seed{};
  /// Stopping counts as running out of budget.
  std::stop_token stop;
  std::int64_t budget = judge_budget;
};

/// Always the same for the same machine and options, unless it is stopped.
Verdict judge(const Level& level, const Machine& machine, const JudgeOptions& options = {});

}  // namespace tickhall::games::manufactoria
