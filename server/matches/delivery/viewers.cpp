#include "matches/delivery/viewers.hpp"

#include <utility>

namespace tickhall::matches {

void Viewers::admit(ViewerId viewer, std::optional<Player> seated) {
  Serials& serials = serials_[viewer.shard];
  if (serials.all.insert(viewer.serial).second) ++count_;
  if (seated) {
    spectators_ -= serials.spectators.erase(viewer.serial);
  } else if (serials.spectators.insert(viewer.serial).second) {
    ++spectators_;
  }
  router_->deliver(viewer.shard, {match_, AddViewer{viewer, std::move(seated)}});
  find_sole_player();
}

void Viewers::remove(ViewerId viewer) {
  const auto shard = serials_.find(viewer.shard);
  if (shard == serials_.end() || shard->second.all.erase(viewer.serial) == 0) return;
  spectators_ -= shard->second.spectators.erase(viewer.serial);
  if (shard->second.all.empty()) serials_.erase(shard);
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

void Viewers::show_seat(ViewerId holder, protocol::Encoded frame) {
  router_->deliver(holder.shard, {match_, SeatFrame{holder, std::move(frame)}});
}

void Viewers::show_spectators(const protocol::Encoded& frame) {
  for (const auto& [shard, serials] : serials_) {
    if (!serials.spectators.empty()) router_->deliver(shard, {match_, Broadcast{.frame = frame, .for_seats = false}});
  }
}

void Viewers::close(const protocol::Encoded& message) {
  count_ = 0;
  spectators_ = 0;
  sole_player_ = nullptr;
  for (const auto& [shard, serials] : std::exchange(serials_, {}))
    router_->deliver(shard, {match_, LastMessage{message}});
}

}  // namespace tickhall::matches
