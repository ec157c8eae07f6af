#include "cluster/cluster_router.hpp"

namespace tickhall::cluster {

ClusterRouter::ClusterRouter(matches::Shard& shard, Post& post, Locate locate)
    : shard_(&shard), post_(&post), locate_(std::move(locate)), relay_(shard, post) {
  shard.set_remote_matches(*this);
}

void ClusterRouter::deliver(matches::ShardIndex shard, const matches::Delivery& delivery) {
  const Epoch server = server_behind(shard).value();
  const Contact contact = relay_.contact_with(server);
  if (contact == Contact::made || contact == Contact::ending) post_->send(server, delivery);
  if (contact != Contact::gone) return note(visitors_[server], delivery);
  // Its server went while its request waited for the match to load.
  if (const auto* admission = std::get_if<matches::Admission>(&delivery.content)) {
    shard_->router().post({admission->viewer, nullptr, delivery.match, protocol::Leave{.dropped = true}});
  }
}

void ClusterRouter::contact_changed(Epoch server, Contact contact) {
  // Visitors are dropped while there is no contact, so that their server is not told to dismiss them.
  if (contact == Contact::made) drop_visitors(server);
  relay_.contact_changed(server, contact);
  if (contact == Contact::none || contact == Contact::gone) drop_visitors(server);
}

void ClusterRouter::note(Visitors& visitors, const matches::Delivery& delivery) {
  if (const auto* admission = std::get_if<matches::Admission>(&delivery.content)) {
    visitors[delivery.match].insert(admission->viewer.serial);
  } else if (const auto* dismissal = std::get_if<matches::Dismissal>(&delivery.content)) {
    visitors[delivery.match].erase(dismissal->viewer.serial);
    if (visitors[delivery.match].empty()) visitors.erase(delivery.match);
  } else if (std::holds_alternative<matches::Conclusion>(delivery.content)) {
    visitors.erase(delivery.match);
  }
}

void ClusterRouter::drop_visitors(Epoch server) {
  const auto dropped = visitors_.extract(server);
  if (dropped.empty()) return;
  for (const auto& [match, serials] : dropped.mapped()) {
    for (const std::uint64_t serial : serials) {
      shard_->runner().receive({{shard_for(server), serial}, nullptr, match, protocol::Leave{.dropped = true}});
    }
  }
}

}  // namespace tickhall::cluster
