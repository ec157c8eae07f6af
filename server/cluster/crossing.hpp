#pragma once

#include <functional>
#include <map>
#include <set>

#include "cluster/relay.hpp"

namespace tickhall::cluster {

/// One shard's border. Its viewers' way to matches elsewhere is the relay; the viewers from elsewhere in its own
/// matches, its visitors, are kept here. But for claim(), use it only on that shard.
class Crossing final : public matches::Border {
 public:
  using Claim = std::function<std::optional<Epoch>(const MatchId&)>;

  Crossing(matches::Shard& shard, Post& post, Claim claim);

  std::optional<Epoch> claim(const MatchId& match) override { return claim_(match); }
  [[nodiscard]] std::optional<Epoch> holder_of(const MatchId& match) const override { return relay_.holder_of(match); }
  void forward(Epoch holder, matches::Request request) override { relay_.forward(holder, std::move(request)); }
  void deliver(matches::ShardIndex shard, const matches::Delivery& delivery) override;
  void tick() override { relay_.tick(); }

  void arrive(Epoch holder, const matches::Delivery& delivery) { relay_.arrive(holder, delivery); }
  void contact_changed(Epoch server, Contact contact);

 private:
  /// Serials, by match.
  using Visitors = std::map<MatchId, std::set<std::uint64_t>>;

  static void note(Visitors& visitors, const matches::Delivery& delivery);
  void drop_visitors(Epoch server);

  matches::Shard* shard_;
  Post* post_;
  Claim claim_;
  Relay relay_;
  std::map<Epoch, Visitors> visitors_;
};

}  // namespace tickhall::cluster
