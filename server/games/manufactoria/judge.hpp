#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>

#include "games/manufactoria/level.hpp"

namespace tickhall::games::manufactoria {

/// For all tapes of one machine together. Without it, one that idles just under the limit on each would take minutes.
inline constexpr std::int64_t judge_budget = 1'000'000'000;

struct Counterexample {
  Example example;
  Trial trial;

  bool operator==(const Counterexample&) const = default;
};

struct Verdict {
  /// The measure `time` of a correct machine.
  std::int64_t time = 0;
  /// The first tape that failed. A correct machine has none.
  std::optional<Counterexample> counterexample;
  /// All that were taken.
  std::int64_t steps = 0;

  bool operator==(const Verdict&) const = default;
};

/// "correct", "wrong" or "endless".
std::string_view name_of(const Verdict& verdict);

/// Always the same for the same machine, unless it is stopped, which counts as running out of budget.
Verdict judge(const Level& level, const Machine& machine, const std::stop_token& stop = {},
              std::int64_t budget = judge_budget);

}  // namespace tickhall::games::manufactoria
