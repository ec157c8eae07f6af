#pragma once

#include <chrono>
#include <cstdint>
#include <vector>

namespace tickhall::bench {

using Clock = std::chrono::steady_clock;

/// What all the clients saw.
struct Tally {
  /// A moving snake's frame, so long after the one before.
  void count_frame(std::int64_t ticks_since, Clock::duration time_since) {
    constexpr std::int64_t most_ticks_between_frames = 12;
    ticks += ticks_since;
    ticking += time_since;
    if (ticks_since > most_ticks_between_frames) ++gaps;
  }

  std::int64_t messages = 0;
  std::int64_t bytes = 0;
  std::int64_t results = 0;
  std::int64_t arrivals = 0;
  /// Times that a moving snake went more ticks without a frame than the protocol promises.
  std::int64_t gaps = 0;
  /// Beats on which a client had been waiting for over a second for something that was due, or had nothing to watch.
  std::int64_t silences = 0;
  /// Ticks and time from each frame to the next of its match, summed.
  std::int64_t ticks = 0;
  Clock::duration ticking{};
  /// From when each input was due to be sent to the frame that acknowledged it.
  std::vector<Clock::duration> answer_times;
  /// The longest that a spectator lacked a frame which the player had.
  Clock::duration stalest{};
  /// From when a pilot got each frame to when its follower did.
  std::vector<Clock::duration> delays;

  // Of a royale.
  std::vector<std::int64_t> contenders_bytes;
  std::int64_t deaths = 0;
  std::int64_t onlookers_frames = 0;
};

}  // namespace tickhall::bench
