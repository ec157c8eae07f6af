#pragma once

#include <memory>
#include <string>
#include <vector>

#include "matches/shard.hpp"

namespace tickhall::matches {

/// All the shards. A match's shard follows from its id, so there is never a second copy of it.
class Hall {
 public:
  Hall(const std::vector<Loop*>& loops, const Services& services);

  Shard& shard(ShardIndex index) { return *shards_.at(index); }
  [[nodiscard]] ShardIndex shard_of(const MatchId& match) const { return std::hash<MatchId>{}(match) % shards_.size(); }

  [[nodiscard]] std::size_t shard_count() const { return shards_.size(); }

  /// To the shard of the request's match, from any thread.
  void post(Request request);

  /// It waits for every shard, so call it on a worker.
  std::vector<LiveMatch> live_matches(const LiveQuery& query);
  /// Whether the match is in memory. It waits too.
  bool runs(const MatchId& match);

 private:
  std::vector<std::unique_ptr<Shard>> shards_;
};

}  // namespace tickhall::matches
