#include "cluster/relay.hpp"

#include <utility>

#include "support/crypto.hpp"

namespace tickhall::cluster {
namespace {

using matches::Delivery;
using matches::Request;
using matches::ViewerId;

/// A claim that nobody has takes back a seat only if no other socket has taken it meanwhile.
Request reentry(const MatchId& match, const matches::AddViewer& added, std::shared_ptr<const Player> player) {
  const auto& [viewer, seated, follows, insider] = added;
  if (!seated)
    return {.from = viewer,
            .player = std::move(player),
            .match = match,
            .command = protocol::Watch{follows},
            .insider = insider};
  return {viewer, std::make_shared<const Player>(*seated), match, protocol::Join{random_id()}};
}

/// Null if it is for all.
std::optional<ViewerId> addressee(const Delivery& delivery) {
  const auto viewer_of = [](const auto& content) -> std::optional<ViewerId> {
    if constexpr (requires { content.viewer; }) return content.viewer;
    return std::nullopt;
  };
  return std::visit(viewer_of, delivery.content);
}

}  // namespace

std::optional<Epoch> Relay::server_of(const MatchId& match) const {
  const auto found = routes_.find(match);
  return found == routes_.end() ? std::nullopt : std::optional(found->second.server);
}

PeerState Relay::state_of(Epoch server) const {
  const auto found = peer_states_.find(server);
  return found == peer_states_.end() ? PeerState::unreachable : found->second;
}

void Relay::forward(Epoch server, Request request) {
  // It came from a server that took this one for the match's.
  if (server_behind(request.from.shard)) return shard_->router().refuse(request, out_of_reach());
  const PeerState state = state_of(server);
  if (state == PeerState::gone) return shard_->router().post(std::move(request));

  const MatchId match = request.match;
  Route& route = routes_.try_emplace(match, Route{.server = server}).first->second;
  if (state == PeerState::reachable) {
    sender_->send(server, request);
    if (is<protocol::Leave>(request)) remove_viewer(route, match, request.from);
    if (asks_to_enter(request)) route.unanswered.push_back(std::move(request));
  } else {
    hold(route, std::move(request));
  }
  drop_if_empty(match);
}

void Relay::arrive(Epoch server, const Delivery& delivery) {
  Route& route = routes_.try_emplace(delivery.match, Route{.server = server}).first->second;
  if (const std::optional<ViewerId> viewer = addressee(delivery)) {
    shard_->router().deliver(viewer->shard, delivery);
  } else {
    tell_viewers(route, delivery);
  }
  note(route, delivery);
  drop_if_empty(delivery.match);
}

void Relay::peer_state_changed(Epoch server, PeerState state) {
  const PeerState before = std::exchange(peer_states_[server], state);
  if (state == PeerState::stopping) return;
  // After a stop notice nothing was lost, and the wait is short.
  const bool tell =
      before == PeerState::reachable || (before == PeerState::stopping && state == PeerState::unreachable);
  std::vector<MatchId> theirs;
  for (auto& [match, route] : routes_) {
    if (route.server != server) continue;
    interrupt(match, route, tell);
    theirs.push_back(match);
  }
  if (state == PeerState::unreachable) return;
  for (const MatchId& match : theirs) resume(match);
}

void Relay::tick() {
  if (++now_ % ticks_per_second != 0 || held_count_ == 0) return;
  std::vector<MatchId> overdue;
  for (auto& [match, route] : routes_) {
    if (route.held.empty() || now_ < route.held_since + longest_hold) continue;
    held_count_ -= route.held.size();
    for (const Request& request : std::exchange(route.held, {})) give_up(route, request);
    overdue.push_back(match);
  }
  for (const MatchId& match : overdue) drop_if_empty(match);
}

void Relay::hold(Route& route, Request request) {
  // Reactions must not take the room that the players' requests need.
  if (held_count_ >= most_held || is<protocol::React>(request)) return give_up(route, request);
  if (route.held.empty()) route.held_since = now_;
  route.held.push_back(std::move(request));
  ++held_count_;
}

void Relay::give_up(Route& route, const Request& request) {
  if (is<protocol::Leave>(request)) return remove_viewer(route, request.match, request.from);
  shard_->router().refuse(request, out_of_reach());
}

void Relay::remove_viewer(Route& route, const MatchId& match, ViewerId viewer) {
  forget(route, viewer);
  std::erase_if(route.unanswered, [&](const Request& request) { return request.from == viewer; });
  shard_->router().deliver(viewer.shard, {match, matches::RemoveViewer{viewer}});
}

void Relay::forget(Route& route, ViewerId viewer) {
  route.viewers[viewer.shard].erase(viewer.serial);
  if (route.viewers[viewer.shard].empty()) route.viewers.erase(viewer.shard);
}

void Relay::note_answer(Route& route, ViewerId viewer) {
  const auto oldest = std::ranges::find(route.unanswered, viewer, &Request::from);
  if (oldest != route.unanswered.end()) route.unanswered.erase(oldest);
}

void Relay::note(Route& route, const Delivery& delivery) {
  if (const auto* added = std::get_if<matches::AddViewer>(&delivery.content)) {
    Entered& entered = route.viewers[added->viewer.shard][added->viewer.serial];
    entered.added = *added;
    const auto asked = std::ranges::find(route.unanswered, added->viewer, &Request::from);
    if (asked != route.unanswered.end()) entered.player = asked->player;
  } else if (const auto* reply = std::get_if<matches::Reply>(&delivery.content)) {
    note_answer(route, reply->viewer);
  } else if (const auto* missed = std::get_if<matches::MissedLobby>(&delivery.content)) {
    note_answer(route, missed->viewer);
  } else if (const auto* removed = std::get_if<matches::RemoveViewer>(&delivery.content)) {
    forget(route, removed->viewer);
  } else if (std::holds_alternative<matches::LastMessage>(delivery.content)) {
    route.viewers.clear();
  }
}

void Relay::tell_viewers(const Route& route, const Delivery& delivery) {
  for (const auto& [shard, serials] : route.viewers) shard_->router().deliver(shard, delivery);
}

void Relay::interrupt(const MatchId& match, Route& route, bool tell) {
  if (tell) tell_viewers(route, {match, matches::Announcement{protocol::encode(out_of_reach(), {match})}});
  if (route.held.empty()) route.held_since = now_;
  held_count_ += route.unanswered.size();
  route.held.insert(route.held.begin(), route.unanswered.begin(), route.unanswered.end());
  route.unanswered.clear();
}

void Relay::resume(const MatchId& match) {
  Route route = std::move(routes_.extract(match).mapped());
  held_count_ -= route.held.size();
  std::vector<Request> requests;
  for (const auto& [shard, serials] : route.viewers) {
    for (const auto& [serial, entered] : serials) {
      shard_->router().deliver(shard, {match, matches::RemoveViewer{entered.added.viewer}});
      requests.push_back(reentry(match, entered.added, entered.player));
    }
  }
  std::ranges::move(route.held, std::back_inserter(requests));
  const bool gone = state_of(route.server) == PeerState::gone;
  for (Request& request : requests) {
    gone ? shard_->runner().receive(std::move(request)) : forward(route.server, std::move(request));
  }
}

void Relay::drop_if_empty(const MatchId& match) {
  const auto found = routes_.find(match);
  const Route& route = found->second;
  if (route.viewers.empty() && route.unanswered.empty() && route.held.empty()) routes_.erase(found);
}

}  // namespace tickhall::cluster
