#pragma once

#include <string_view>
#include <vector>

#include "matches/hosting/shard.hpp"

namespace tickhall::matches {

/// Keeps a few solo runs going while somebody looks at the live list or watches one of them, and none otherwise.
class HouseBots {
 public:
  /// How long one look at the list keeps them playing.
  static constexpr Tick attention = 10 * ticks_per_second;

  HouseBots(Shard& shard, std::size_t count) : shard_(&shard), runs_(count) {}

  /// Somebody is about to read the live list of this game, or of all if it is empty. Any thread may call it.
  void notice_look(std::string_view game);

  /// Call on every tick of the shard.
  void tick();

 private:
  void start_missing_runs();

  Shard* shard_;
  /// By bot. An id may be empty, or of a match that has ended.
  std::vector<MatchId> runs_;
  Tick ticks_left_ = 0;
  std::size_t runs_started_ = 0;
};

}  // namespace tickhall::matches
