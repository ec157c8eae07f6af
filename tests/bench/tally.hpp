#pragma once

#include <chrono>
#include <cstdint>
#include <vector>

namespace tickhall::bench {

using Clock = std::chrono::steady_clock;

/// What all the pilots saw.
struct Tally {
  std::int64_t messages = 0;
  std::int64_t bytes = 0;
  std::int64_t results = 0;
  /// Times that a moving snake went longer without a frame than the protocol promises.
  std::int64_t gaps = 0;
  /// Ticks and time from each frame to the next of its match, summed.
  std::int64_t ticks = 0;
  Clock::duration ticking{};
  /// From sending each input to the frame that acknowledged it.
  std::vector<Clock::duration> answer_times;
};

}  // namespace tickhall::bench
