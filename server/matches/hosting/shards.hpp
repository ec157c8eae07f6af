#pragma once

#include <memory>
#include <string>
#include <vector>

#include "matches/hosting/shard.hpp"

namespace tickhall::matches {

/// All the shards. A match's shard follows from its id, so there is never a second copy of it.
class Shards {
 public:
  Shards(const std::vector<Loop*>& loops, const Services& services);

  Shard& shard(ShardIndex index) { return *all_.at(index); }
  [[nodiscard]] ShardIndex shard_of(const MatchId& match) const { return std::hash<MatchId>{}(match) % all_.size(); }

  [[nodiscard]] std::size_t shard_count() const { return all_.size(); }

  /// To the shard of the request's match, from any thread.
  void post(Request request);

  /// It waits for every shard, so call it on a worker.
  std::vector<LiveMatch> live_matches(const LiveQuery& query);
  /// Whether the match is in memory. It waits too.
  bool runs(const MatchId& match);

 private:
  std::vector<std::unique_ptr<Shard>> all_;
};

}  // namespace tickhall::matches
