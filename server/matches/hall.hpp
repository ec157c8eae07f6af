#pragma once

#include <memory>
#include <string>
#include <vector>

#include "games/game.hpp"
#include "matches/audiences.hpp"
#include "matches/host.hpp"

namespace tickhall::matches {

class Hall;

/// One event loop's share of the matches and of the viewers. Use it only on that loop.
class Shard final : private Courier {
 public:
  static constexpr std::size_t most_matches_a_viewer = 64;

  Shard(Hall& hall, ShardIndex index, Loop& loop, const Services& services);

  /// Opens a match on this shard and seats the viewer. Throws a Refusal if it cannot.
  void start(ViewerId viewer, const std::shared_ptr<const Player>& player, const games::Game& game,
             const games::Variant& variant);

  /// Sends a viewer's request to its match. Throws a Refusal if the viewer is in too many.
  void send(Request request);

  Host& host() { return host_; }
  Audiences& audiences() { return audiences_; }
  Loop& loop() { return *loop_; }

 private:
  void post(Request request) override;
  void deliver(ShardIndex shard, Delivery delivery) override;
  void check_room(ViewerId viewer, const MatchId& match) const;

  Hall* hall_;
  ShardIndex index_;
  Loop* loop_;
  Host host_;
  Audiences audiences_;
};

/// All the shards. A match's shard follows from its id, so there is never a second copy of it.
class Hall {
 public:
  Hall(const std::vector<Loop*>& loops, const Services& services);

  Shard& shard(ShardIndex index) { return *shards_.at(index); }
  [[nodiscard]] ShardIndex shard_of(const MatchId& match) const { return std::hash<MatchId>{}(match) % shards_.size(); }

  /// The `limit` most watched; of every game if `game` is empty. It waits for every shard, so call it on a worker.
  std::vector<LiveMatch> live_matches(const std::string& game, std::size_t limit);

 private:
  std::vector<std::unique_ptr<Shard>> shards_;
};

}  // namespace tickhall::matches
