#pragma once

#include <memory>

#include "games/game.hpp"
#include "matches/delivery/audiences.hpp"
#include "matches/hosting/match_runner.hpp"

namespace tickhall::matches {

class Shards;

/// One event loop's share of the matches and of the viewers. Use it only on that loop.
class Shard final : private ShardRouter {
 public:
  static constexpr std::size_t most_matches_a_viewer = 64;

  Shard(Shards& shards, ShardIndex index, Loop& loop, const Services& services);

  /// Opens a solo match on this shard and seats the viewer. Throws a Refusal if it cannot.
  void start(ViewerId viewer, const std::shared_ptr<const Player>& player, const games::Game& game,
             const games::Variant& variant, const std::optional<MatchId>& replaces = std::nullopt);

  /// Sends a viewer's request to its match. Throws a Refusal if the viewer is in too many.
  void send(Request request);

  /// Throws a Refusal if the viewer is in too many matches besides this one.
  void check_room(ViewerId viewer, const MatchId& match) const;

  /// For a viewer on any shard.
  void refuse(ViewerId viewer, const Refusal& refusal);

  /// An id that belongs to this shard, so that the inputs and frames of a match started here need not cross shards.
  [[nodiscard]] MatchId new_id() const;

  /// Before the shard runs.
  void set_remote_matches(RemoteMatches& remote);

  ShardRouter& router() { return *this; }
  MatchRunner& runner() { return runner_; }
  Audiences& audiences() { return audiences_; }
  Loop& loop() { return *loop_; }

 private:
  void post(Request request) override;
  void deliver(ShardIndex shard, Delivery delivery) override;
  std::shared_ptr<Viewer> seated_here(const MatchId& match) override { return audiences_.first_seated(match); }

  Shards* shards_;
  ShardIndex index_;
  Loop* loop_;
  RemoteMatches* remote_ = nullptr;
  MatchRunner runner_;
  Audiences audiences_;
};

}  // namespace tickhall::matches
