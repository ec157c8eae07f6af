#include "cluster/cluster_router.hpp"

namespace tickhall::cluster {

ClusterRouter::ClusterRouter(matches::Shard& shard, MessageSender& sender, Locate locate)
    : shard_(&shard), sender_(&sender), locate_(std::move(locate)), relay_(shard, sender) {
  shard.set_remote_matches(*this);
}

void ClusterRouter::deliver(matches::ShardIndex shard, const matches::Delivery& delivery) {
  const Epoch server = server_behind(shard).value();
  const PeerState state = relay_.state_of(server);
  if (state == PeerState::reachable || state == PeerState::stopping) sender_->send(server, delivery);
  if (state != PeerState::gone) return note(remote_viewers_[server], delivery);
  // Its server went while its request waited for the match to load.
  if (const auto* added = std::get_if<matches::AddViewer>(&delivery.content)) {
    shard_->router().post({added->viewer, nullptr, delivery.match, protocol::Leave{.dropped = true}});
  }
}

void ClusterRouter::peer_state_changed(Epoch server, PeerState state) {
  // Remote viewers are dropped while there is no contact, so that their server is not told to remove them.
  if (state == PeerState::reachable) drop_remote_viewers(server);
  relay_.peer_state_changed(server, state);
  if (state == PeerState::unreachable || state == PeerState::gone) drop_remote_viewers(server);
}

void ClusterRouter::note(RemoteViewers& remote_viewers, const matches::Delivery& delivery) {
  if (const auto* added = std::get_if<matches::AddViewer>(&delivery.content)) {
    remote_viewers[delivery.match].insert(added->viewer.serial);
  } else if (const auto* removed = std::get_if<matches::RemoveViewer>(&delivery.content)) {
    remote_viewers[delivery.match].erase(removed->viewer.serial);
    if (remote_viewers[delivery.match].empty()) remote_viewers.erase(delivery.match);
  } else if (std::holds_alternative<matches::LastMessage>(delivery.content)) {
    remote_viewers.erase(delivery.match);
  }
}

void ClusterRouter::drop_remote_viewers(Epoch server) {
  const auto dropped = remote_viewers_.extract(server);
  if (dropped.empty()) return;
  for (const auto& [match, serials] : dropped.mapped()) {
    for (const std::uint64_t serial : serials) {
      shard_->runner().receive({{shard_for(server), serial}, nullptr, match, protocol::Leave{.dropped = true}});
    }
  }
}

}  // namespace tickhall::cluster
