#include "matches/delivery/audiences.hpp"

#include <utility>

namespace tickhall::matches {

ViewerId Audiences::attach(std::shared_ptr<Viewer> viewer) {
  ++last_serial_;
  attached_.emplace(last_serial_, AttachedViewer{std::move(viewer), last_serial_});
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

bool Audiences::watches(ViewerId viewer, const MatchId& match) const {
  const auto& places = attached_.at(viewer.serial).places;
  const auto place = places.find(match);
  return place != places.end() && !place->second.seated;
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
  if (audience.result.message) finish_closing(match, audience);
  Group* group = added.seated ? nullptr : &audience.groups[added.follows];
  Members& members = group == nullptr ? audience.seats : group->members;
  const Member member{attached, group == nullptr ? 0 : group->version, added.insider};
  attached->places[match] = {group == nullptr, added.follows, members.insert(members.end(), member)};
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

void Audiences::handle(const MatchId& match, const SpectatorFrame& view) {
  const auto found = audiences_.find(match);
  if (found == audiences_.end() || !found->second.groups.contains(view.follows)) return;
  show(match, found->second, view.follows, view.frame);
}

void Audiences::handle(const MatchId& match, const Broadcast& broadcast) {
  const auto found = audiences_.find(match);
  if (found == audiences_.end()) return;
  Audience& audience = found->second;
  for (const Member& seat : audience.seats) seat.attached->viewer->send_frame(match, broadcast.frame);
  for (const auto& [follows, group] : audience.groups) show(match, audience, follows, broadcast.frame);
}

void Audiences::handle(const MatchId& match, const Announcement& announcement) {
  const auto found = audiences_.find(match);
  if (found == audiences_.end()) return;
  const auto tell = [&](const Members& members) {
    for (const Member& member : members) member.attached->viewer->send(announcement.text_for(member.insider));
  };
  tell(found->second.seats);
  for (const auto& [follows, group] : found->second.groups) tell(group.members);
}

void Audiences::handle(const MatchId& match, const LastMessage& last) {
  const auto found = audiences_.find(match);
  if (found == audiences_.end()) return;
  Audience& audience = found->second;
  for (std::size_t told = 0; told < most_seats && !audience.seats.empty(); ++told, audience.seats.pop_front()) {
    AttachedViewer& seat = *audience.seats.front().attached;
    seat.viewer->send(last.result.message);
    seat.places.erase(match);
  }
  // A large match's result is long, so its other seats get it in slices too, ahead of the spectators.
  if (!audience.seats.empty()) {
    Group& group = audience.groups[std::nullopt];
    for (Member& seat : audience.seats) {
      seat.version_seen = group.version;
      seat.attached->places.at(match).seated = false;
    }
    group.members.splice(group.members.begin(), audience.seats);
  }
  audience.result = last.result;
  for (const auto& [follows, group] : audience.groups) queue_group(match, audience, follows);
  drop_if_empty(match, audience, std::nullopt);
}

void Audiences::handle(const MatchId& /*match*/, const Charge& charge) {
  if (const AttachedViewer* attached = find(charge.viewer)) attached->viewer->charge(charge.work);
}

void Audiences::handle(const MatchId& match, const MissedLobby& missed) {
  if (has(missed.viewer)) on_missed_lobby_(match, missed);
}

void Audiences::handle(const MatchId& match, const Reactions& reactions) {
  const auto found = audiences_.find(match);
  if (found == audiences_.end()) return;
  Audience& audience = found->second;
  if (audience.untold.empty()) loop_->post([this, match] { tell_reactions(match); });
  audience.reactions = reactions.counts;
  audience.untold.clear();
  const auto add = [&](const Members& members) {
    for (const Member& member : members) audience.untold.push_back(member.attached->serial);
  };
  for (const auto& [follows, group] : audience.groups) add(group.members);
  add(audience.seats);
}

void Audiences::tell_reactions(const MatchId& match) {
  const auto found = audiences_.find(match);
  if (found == audiences_.end()) return;
  std::vector<std::uint64_t>& untold = found->second.untold;
  const std::string key = "reactions " + match;
  for (std::size_t sends = 0; sends < sends_a_slice && !untold.empty(); ++sends, untold.pop_back()) {
    const AttachedViewer* attached = find({shard_, untold.back()});
    if (attached != nullptr && attached->places.contains(match))
      attached->viewer->send_frame(key, found->second.reactions);
  }
  if (!untold.empty()) loop_->post([this, match] { tell_reactions(match); });
}

Audiences::AttachedViewer* Audiences::find(ViewerId viewer) {
  const auto found = attached_.find(viewer.serial);
  return found == attached_.end() ? nullptr : &found->second;
}

void Audiences::remove(AttachedViewer& attached, const MatchId& match) {
  const auto place = attached.places.extract(match);
  if (place.empty()) return;
  Audience& audience = audiences_.at(match);
  const auto& [seated, follows, member] = place.mapped();
  (seated ? audience.seats : audience.groups.at(follows).members).erase(member);
  drop_if_empty(match, audience, follows);
}

/// That group, and then the whole audience.
void Audiences::drop_if_empty(const MatchId& match, Audience& audience, FollowedSeat follows) {
  const auto group = audience.groups.find(follows);
  if (group != audience.groups.end() && group->second.members.empty() && !group->second.queued) {
    audience.groups.erase(group);
  }
  if (audience.seats.empty() && audience.groups.empty()) audiences_.erase(match);
}

void Audiences::show(const MatchId& match, Audience& audience, FollowedSeat follows, const protocol::Encoded& frame) {
  Group& group = audience.groups.at(follows);
  group.frame = frame;
  ++group.version;
  queue_group(match, audience, follows);
}

void Audiences::queue_group(const MatchId& match, Audience& audience, FollowedSeat follows) {
  Group& group = audience.groups.at(follows);
  if (!waits(audience, group) || std::exchange(group.queued, true)) return;
  if (queue_.empty()) loop_->post([this] { serve_slice(); });
  queue_.emplace_back(match, follows);
}

/// A match that failed can be rebuilt before all its spectators are told. Its new viewers must not get that message.
void Audiences::finish_closing(const MatchId& match, Audience& audience) {
  for (auto& [follows, group] : audience.groups) {
    while (waits(audience, group)) serve_first(match, audience, group);
  }
  audience.result = {};
}

void Audiences::serve_slice() {
  for (std::size_t sends = 0; sends < sends_a_slice && !queue_.empty();) {
    const auto [match, follows] = std::move(queue_.front());
    queue_.pop_front();
    Audience& audience = audiences_.at(match);
    Group& group = audience.groups.at(follows);
    while (sends < sends_a_slice && waits(audience, group)) {
      sends += 1 + (serve_first(match, audience, group) / bytes_of_a_send);
    }
    group.queued = waits(audience, group);
    if (group.queued) queue_.emplace_back(match, follows);
    drop_if_empty(match, audience, follows);
  }
  if (!queue_.empty()) loop_->post([this] { serve_slice(); });
}

bool Audiences::waits(const Audience& audience, const Group& group) {
  return !group.members.empty() && (audience.result.message || group.members.front().version_seen < group.version);
}

/// Returns the bytes that it sent.
std::size_t Audiences::serve_first(const MatchId& match, const Audience& audience, Group& group) {
  Members& members = group.members;
  Member& member = members.front();
  Viewer& viewer = *member.attached->viewer;
  if (std::exchange(member.version_seen, group.version) < group.version) viewer.send_frame(match, group.frame);
  if (!audience.result.message) {
    members.splice(members.end(), members, members.begin());
    return group.frame->size();
  }
  viewer.send(audience.result.text_for(member.insider));
  member.attached->places.erase(match);
  members.pop_front();
  return audience.result.message->size();
}

}  // namespace tickhall::matches
