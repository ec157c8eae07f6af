#include "matches/delivery/viewers.hpp"

#include <utility>

namespace tickhall::matches {

void Viewers::admit(const AddViewer& added) {
  const ViewerId viewer = added.viewer;
  forget(viewer);
  places_[viewer.shard][viewer.serial] = {added.seated.has_value(), added.insider, added.follows};
  ++count_;
  if (!added.seated) {
    ++spectators_;
    ++spectators_of_[added.follows][viewer.shard];
  }
  router_->deliver(viewer.shard, {match_, added});
  find_sole_player();
}

void Viewers::remove(ViewerId viewer) {
  if (!forget(viewer)) return;
  router_->deliver(viewer.shard, {match_, RemoveViewer{viewer}});
  find_sole_player();
}

void Viewers::tell(ViewerId viewer, protocol::Encoded message) {
  router_->deliver(viewer.shard, {match_, Reply{viewer, std::move(message)}});
}

void Viewers::tell_all(const Announcement& announcement) {
  for (const auto& [shard, places] : places_) router_->deliver(shard, {match_, announcement});
}

void Viewers::show(const protocol::Encoded& frame) {
  if (sole_player_) return sole_player_->send_frame(match_, frame);
  for (const auto& [shard, places] : places_) router_->deliver(shard, {match_, Broadcast{frame}});
}

void Viewers::show_seat(ViewerId holder, protocol::Encoded frame) {
  router_->deliver(holder.shard, {match_, SeatFrame{holder, std::move(frame)}});
}

void Viewers::show_spectators(FollowedSeat follows, const protocol::Encoded& frame) {
  for (const auto& [shard, count] : spectators_of_.at(follows)) {
    router_->deliver(shard, {match_, SpectatorFrame{follows, frame}});
  }
}

void Viewers::count_reaction(const protocol::React& react) {
  if (!reactions_) reactions_ = std::make_unique<Tally>();
  ++reactions_->counts.at(react.reaction);
  reactions_->shown = nullptr;
}

std::optional<Tick> Viewers::show_reactions(Tick now) {
  if (!reactions_ || reactions_->shown) return std::nullopt;
  auto& [counts, shown, show_from] = *reactions_;
  if (now < show_from) return show_from;
  shown = protocol::encode_reactions(match_, counts);
  show_from = now + ticks_per_second;
  for (const auto& [shard, places] : places_) router_->deliver(shard, {match_, Reactions{shown}});
  return std::nullopt;
}

void Viewers::tell_reactions(ViewerId viewer) {
  if (reactions_ && reactions_->shown) tell(viewer, reactions_->shown);
}

void Viewers::close(const Announcement& last) {
  count_ = 0;
  spectators_ = 0;
  spectators_of_.clear();
  sole_player_ = nullptr;
  for (const auto& [shard, places] : std::exchange(places_, {})) router_->deliver(shard, {match_, LastMessage{last}});
}

bool Viewers::is_insider(ViewerId viewer) const {
  const auto shard = places_.find(viewer.shard);
  return shard != places_.end() && shard->second.contains(viewer.serial) && shard->second.at(viewer.serial).insider;
}

std::vector<ViewerId> Viewers::followers_from(SeatIndex first) const {
  std::vector<ViewerId> followers;
  if (spectators_of_.lower_bound(first) == spectators_of_.end()) return followers;
  for (const auto& [shard, places] : places_) {
    for (const auto& [serial, place] : places) {
      if (place.follows >= first) followers.push_back({shard, serial});
    }
  }
  return followers;
}

/// False if the viewer was not in.
bool Viewers::forget(ViewerId viewer) {
  const auto shard = places_.find(viewer.shard);
  if (shard == places_.end()) return false;
  const auto place = shard->second.extract(viewer.serial);
  if (place.empty()) return false;
  if (shard->second.empty()) places_.erase(shard);
  --count_;
  if (place.mapped().seated) return true;
  --spectators_;
  auto& counts = spectators_of_.at(place.mapped().follows);
  if (--counts.at(viewer.shard) == 0) counts.erase(viewer.shard);
  if (counts.empty()) spectators_of_.erase(place.mapped().follows);
  return true;
}

}  // namespace tickhall::matches
