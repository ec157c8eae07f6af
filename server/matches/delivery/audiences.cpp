#include "matches/delivery/audiences.hpp"

#include <utility>

namespace tickhall::matches {

ViewerId Audiences::attach(std::shared_ptr<Viewer> viewer) {
  attached_.emplace(++last_serial_, AttachedViewer{std::move(viewer)});
  return {shard_, last_serial_};
}

void Audiences::detach(ViewerId viewer) {
  AttachedViewer* attached = find(viewer);
  if (attached == nullptr) return;
  while (!attached->places.empty()) {
    const MatchId match = attached->places.begin()->first;
    remove(*attached, match);
    router_->post({viewer, nullptr, match, protocol::Leave{.dropped = true}});
  }
  attached_.erase(viewer.serial);
}

void Audiences::report_silence(ViewerId viewer) {
  for (const auto& [match, place] : attached_.at(viewer.serial).places) {
    if (place.seated) router_->post({viewer, nullptr, match, protocol::Silence{}});
  }
}

void Audiences::deliver(const Delivery& delivery) {
  std::visit([&](const auto& content) { this->handle(delivery.match, content); }, delivery.content);
}

std::shared_ptr<Viewer> Audiences::first_seated(const MatchId& match) const {
  const auto found = audiences_.find(match);
  if (found == audiences_.end() || found->second.seats.empty()) return nullptr;
  return found->second.seats.front().attached->viewer;
}

std::size_t Audiences::other_matches(ViewerId viewer, const MatchId& except) const {
  const auto& places = attached_.at(viewer.serial).places;
  return places.size() - places.count(except);
}

void Audiences::handle(const MatchId& match, const AddViewer& added) {
  AttachedViewer* attached = find(added.viewer);
  if (attached == nullptr) {  // It closed while its request was on the way.
    router_->post({added.viewer, nullptr, match, protocol::Leave{.dropped = true}});
    return;
  }
  remove(*attached, match);
  Audience& audience = audiences_[match];
  Members& members = added.seated ? audience.seats : audience.spectators;
  attached->places[match] = {added.seated.has_value(), members.insert(members.end(), {attached, audience.version})};
}

void Audiences::handle(const MatchId& match, const RemoveViewer& removed) {
  if (AttachedViewer* attached = find(removed.viewer)) remove(*attached, match);
}

void Audiences::handle(const MatchId& /*match*/, const Reply& reply) {
  if (const AttachedViewer* attached = find(reply.viewer)) attached->viewer->send(reply.message);
}

void Audiences::handle(const MatchId& match, const SeatFrame& seat_frame) {
  const AttachedViewer* attached = find(seat_frame.viewer);
  if (attached != nullptr && attached->places.contains(match)) attached->viewer->send_frame(match, seat_frame.frame);
}

void Audiences::handle(const MatchId& match, const Broadcast& broadcast) {
  const auto found = audiences_.find(match);
  if (found == audiences_.end()) return;
  Audience& audience = found->second;
  if (broadcast.for_seats) {
    for (const Member& seat : audience.seats) seat.attached->viewer->send_frame(match, broadcast.frame);
  }
  audience.frame = broadcast.frame;
  ++audience.version;
  queue_spectators(match, audience);
}

void Audiences::handle(const MatchId& match, const Announcement& announcement) {
  const auto found = audiences_.find(match);
  if (found == audiences_.end()) return;
  for (const Members* members : {&found->second.seats, &found->second.spectators}) {
    for (const Member& member : *members) member.attached->viewer->send(announcement.message);
  }
}

void Audiences::handle(const MatchId& match, const LastMessage& last) {
  const auto found = audiences_.find(match);
  if (found == audiences_.end()) return;
  Audience& audience = found->second;
  for (; !audience.seats.empty(); audience.seats.pop_front()) {
    AttachedViewer& seat = *audience.seats.front().attached;
    seat.viewer->send(last.result);
    seat.places.erase(match);
  }
  audience.result = last.result;
  queue_spectators(match, audience);
  drop_if_empty(match, audience);
}

void Audiences::handle(const MatchId& /*match*/, const Charge& charge) {
  if (const AttachedViewer* attached = find(charge.viewer)) attached->viewer->charge(charge.work);
}

void Audiences::handle(const MatchId& match, const MissedLobby& missed) {
  if (has(missed.viewer)) on_missed_lobby_(match, missed);
}

Audiences::AttachedViewer* Audiences::find(ViewerId viewer) {
  const auto found = attached_.find(viewer.serial);
  return found == attached_.end() ? nullptr : &found->second;
}

void Audiences::remove(AttachedViewer& attached, const MatchId& match) {
  const auto place = attached.places.extract(match);
  if (place.empty()) return;
  Audience& audience = audiences_.at(match);
  (place.mapped().seated ? audience.seats : audience.spectators).erase(place.mapped().member);
  drop_if_empty(match, audience);
}

void Audiences::drop_if_empty(const MatchId& match, const Audience& audience) {
  if (audience.seats.empty() && audience.spectators.empty() && !audience.queued) audiences_.erase(match);
}

void Audiences::queue_spectators(const MatchId& match, Audience& audience) {
  if (!spectators_wait(audience) || std::exchange(audience.queued, true)) return;
  if (queue_.empty()) loop_->post([this] { serve_slice(); });
  queue_.push_back(match);
}

void Audiences::serve_slice() {
  for (int sends = 0; sends < sends_a_slice && !queue_.empty();) {
    const MatchId match = std::move(queue_.front());
    queue_.pop_front();
    Audience& audience = audiences_.at(match);
    for (; sends < sends_a_slice && spectators_wait(audience); ++sends) serve_first_spectator(match, audience);
    audience.queued = spectators_wait(audience);
    if (audience.queued) queue_.push_back(match);
    drop_if_empty(match, audience);
  }
  if (!queue_.empty()) loop_->post([this] { serve_slice(); });
}

bool Audiences::spectators_wait(const Audience& audience) {
  const Members& members = audience.spectators;
  return !members.empty() && (audience.result || members.front().version_seen < audience.version);
}

void Audiences::serve_first_spectator(const MatchId& match, Audience& audience) {
  Members& members = audience.spectators;
  Member& member = members.front();
  Viewer& viewer = *member.attached->viewer;
  if (std::exchange(member.version_seen, audience.version) < audience.version) viewer.send_frame(match, audience.frame);
  if (audience.result) {
    viewer.send(audience.result);
    member.attached->places.erase(match);
    members.pop_front();
  } else {
    members.splice(members.end(), members, members.begin());
  }
}

}  // namespace tickhall::matches
