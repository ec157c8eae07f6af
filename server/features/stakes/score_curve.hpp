#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "games/game.hpp"
#include "matches/log/playback.hpp"
#include "support/allowance.hpp"

namespace tickhall::stakes {

/// How a solo match's score rose, worked out from its log once for all who ask. For any thread.
class ScoreCurve {
 public:
  struct Source {
    matches::Header header;
    matches::LogSource log;
    /// How far the log reaches, unless the match is over.
    std::optional<Tick> until;
    /// The player's best measures, as JSON.
    std::string best;
  };

  static constexpr std::size_t most_points = 256;

  /// Works until about the deadline, and gives a ScoresBody once it is done. The first call opens the source.
  std::optional<std::string> work(Clock::time_point deadline, const std::function<Source()>& open);

 private:
  struct Progress {
    const games::Game* game = nullptr;
    matches::Playback playback;
    std::optional<Tick> until;
    std::string best;
    /// The game's second measure, then its first. Each stands for a span of the second.
    std::vector<std::array<std::int64_t, 2>> points;
    std::int64_t span = 1;
    Clock::duration spent{};
  };

  static Progress begin(Source source);
  static void add_point(Progress& progress);

  std::mutex mutex_;
  std::optional<Progress> progress_;
  std::string body_;
  /// Of a match that goes on.
  std::optional<Clock::time_point> outdated_at_;
  /// Of the latest turn of work.
  Clock::time_point deadline_;
};

}  // namespace tickhall::stakes
