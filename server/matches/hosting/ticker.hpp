#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <ratio>

#include "protocol/types.hpp"
#include "support/durations.hpp"

namespace tickhall::matches {

using Ticks = std::chrono::duration<Tick, std::ratio<1, ticks_per_second>>;

/// When ticks are due. Deadlines are absolute, so lateness does not add up. After a stall it catches up a few ticks and
/// lets the rest slip, because a long burst would steer every snake into a wall.
class Ticker {
 public:
  using Clock = std::chrono::steady_clock;
  static constexpr Tick most_caught_up = 4;

  explicit Ticker(Clock::time_point start) : start_(start) {}

  /// How many ticks to run now.
  Tick take_due(Clock::time_point now) {
    const Tick due = std::chrono::floor<Ticks>(now - start_).count() - passed_;
    const Tick taken = std::min(due, most_caught_up);
    passed_ += due;
    slipped_ += due - taken;
    return taken;
  }

  [[nodiscard]] Clock::time_point deadline() const {
    return start_ + std::chrono::ceil<Clock::duration>(Ticks(passed_ + 1));
  }

  [[nodiscard]] Tick slipped() const { return slipped_; }

 private:
  Clock::time_point start_;
  Tick passed_ = 0;
  Tick slipped_ = 0;
};

/// How well a shard keeps time. Any thread may read it.
struct TickHealth {
  Durations lateness;
  std::atomic<Tick> slipped = 0;
};

}  // namespace tickhall::matches
