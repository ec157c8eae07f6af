#pragma once

#include <functional>
#include <map>
#include <set>

#include "cluster/relay.hpp"

namespace tickhall::cluster {

/// One shard's link with other servers. Its viewers' way to matches elsewhere is the relay; the viewers from elsewhere
/// in its own matches are kept here. But for locate(), use it only on that shard.
class ClusterRouter final : public matches::RemoteMatches {
 public:
  using Locate = std::function<std::optional<Epoch>(const MatchId&)>;

  ClusterRouter(matches::Shard& shard, MessageSender& sender, Locate locate);

  std::optional<Epoch> locate(const MatchId& match) override { return locate_(match); }
  [[nodiscard]] std::optional<Epoch> server_of(const MatchId& match) const override { return relay_.server_of(match); }
  void forward(Epoch server, matches::Request request) override { relay_.forward(server, std::move(request)); }
  void deliver(matches::ShardIndex shard, const matches::Delivery& delivery) override;
  void tick() override { relay_.tick(); }

  void arrive(Epoch server, const matches::Delivery& delivery) { relay_.arrive(server, delivery); }
  void peer_state_changed(Epoch server, PeerState state);

 private:
  /// Serials, by match.
  using RemoteViewers = std::map<MatchId, std::set<std::uint64_t>>;

  static void note(RemoteViewers& remote_viewers, const matches::Delivery& delivery);
  void drop_remote_viewers(Epoch server);

  matches::Shard* shard_;
  MessageSender* sender_;
  Locate locate_;
  Relay relay_;
  std::map<Epoch, RemoteViewers> remote_viewers_;
};

}  // namespace tickhall::cluster
