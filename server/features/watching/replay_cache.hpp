#pragma once

#include <list>
#include <memory>
#include <mutex>
#include <utility>

#include "matches/log/open_replay.hpp"

namespace tickhall::watching {

/// The replays whose frames were last asked for. For any thread.
class ReplayCache {
 public:
  using Replay = std::shared_ptr<matches::OpenReplay>;

  static constexpr std::size_t most_replays = 256;
  static constexpr std::size_t most_bytes = std::size_t{64} * 1024 * 1024;

  /// Null if it is not here.
  Replay find(const MatchId& match);
  void add(const MatchId& match, Replay replay);

  /// Call it when a replay has grown. It forgets those that were asked for longest ago.
  void trim(std::size_t bytes = most_bytes);

 private:
  using Entry = std::pair<MatchId, Replay>;

  std::mutex mutex_;
  /// The latest first.
  std::list<Entry> entries_;
};

}  // namespace tickhall::watching
