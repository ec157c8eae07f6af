#include "matches/delivery/viewers.hpp"

#include <utility>

namespace tickhall::matches {

void Viewers::admit(ViewerId viewer, std::optional<Player> seated) {
  if (serials_[viewer.shard].insert(viewer.serial).second) ++count_;
  router_->deliver(viewer.shard, {match_, AddViewer{viewer, std::move(seated)}});
  find_sole_player();
}

void Viewers::remove(ViewerId viewer) {
  const auto shard = serials_.find(viewer.shard);
  if (shard == serials_.end() || shard->second.erase(viewer.serial) == 0) return;
  if (shard->second.empty()) serials_.erase(shard);
  --count_;
  router_->deliver(viewer.shard, {match_, RemoveViewer{viewer}});
  find_sole_player();
}

void Viewers::tell(ViewerId viewer, protocol::Encoded message) {
  router_->deliver(viewer.shard, {match_, Reply{viewer, std::move(message)}});
}

void Viewers::tell_all(const protocol::Encoded& message) {
  for (const auto& [shard, serials] : serials_) router_->deliver(shard, {match_, Announcement{message}});
}

void Viewers::show(const protocol::Encoded& frame) {
  if (sole_player_) return sole_player_->send_frame(match_, frame);
  for (const auto& [shard, serials] : serials_) router_->deliver(shard, {match_, Broadcast{frame}});
}

void Viewers::close(const protocol::Encoded& message) {
  count_ = 0;
  sole_player_ = nullptr;
  for (const auto& [shard, serials] : std::exchange(serials_, {}))
    router_->deliver(shard, {match_, LastMessage{message}});
}

}  // namespace tickhall::matches
