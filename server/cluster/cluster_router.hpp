#pragma once

#include <functional>
#include <map>
#include <set>

#include "cluster/relay.hpp"

namespace tickhall::cluster {

/// One shard's link with other servers. Its viewers' way to matches elsewhere is the relay; the viewers from elsewhere
/// in its own matches, its visitors, are kept here. But for locate(), use it only on that shard.
class ClusterRouter final : public matches::RemoteMatches {
 public:
  using Locate = std::function<std::optional<Epoch>(const MatchId&)>;

  ClusterRouter(matches::Shard& shard, Post& post, Locate locate);

  std::optional<Epoch> locate(const MatchId& match) override { return locate_(match); }
  [[nodiscard]] std::optional<Epoch> server_of(const MatchId& match) const override { return relay_.server_of(match); }
  void forward(Epoch server, matches::Request request) override { relay_.forward(server, std::move(request)); }
  void deliver(matches::ShardIndex shard, const matches::Delivery& delivery) override;
  void tick() override { relay_.tick(); }

  void arrive(Epoch server, const matches::Delivery& delivery) { relay_.arrive(server, delivery); }
  void contact_changed(Epoch server, Contact contact);

 private:
  /// Serials, by match.
  using Visitors = std::map<MatchId, std::set<std::uint64_t>>;

  static void note(Visitors& visitors, const matches::Delivery& delivery);
  void drop_visitors(Epoch server);

  matches::Shard* shard_;
  Post* post_;
  Locate locate_;
  Relay relay_;
  std::map<Epoch, Visitors> visitors_;
};

}  // namespace tickhall::cluster
