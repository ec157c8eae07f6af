#include "cluster/cluster.hpp"

#include <pthread.h>

#include <utility>

#include "support/log.hpp"
#include "support/waiting.hpp"

namespace tickhall::cluster {

using matches::LiveMatch;
using matches::LiveQuery;

Cluster::Cluster(const std::string& bus_url, Parts parts)
    : parts_(std::move(parts)),
      bus_(bus_url),
      peers_(bus_, parts_.lease->installation(), parts_.lease->epoch()),
      queries_(bus_, parts_.lease->installation(), parts_.lease->epoch(),
               {.live_matches = std::bind_front(&Cluster::own_live_matches, this),
                .runs = std::bind_front(&matches::Shards::runs, parts_.shards),
                .tail_of = std::bind_front(&archive::Archive::tail_of, parts_.archive)}) {
  for (matches::ShardIndex index = 0; index < parts_.shards->shard_count(); ++index) {
    routers_.push_back(
        std::make_unique<ClusterRouter>(parts_.shards->shard(index), peers_, std::bind_front(&Cluster::locate, this)));
  }
}

void Cluster::start(Task on_lease_lost) {
  renew_lease();
  peers_.start({.peer_state_changed = std::bind_front(&Cluster::peer_state_changed, this),
                .heard = std::bind_front(&Cluster::hear, this),
                .lease_lost = on_lease_lost});
  lease_keeper_ = std::jthread(
      [this, on_lost = std::move(on_lease_lost)](const std::stop_token& stop) { keep_lease(stop, on_lost); });
  peers_.await_reachable(Clock::now() + Lease::between_renewals);
}

void Cluster::hand_over(const std::vector<matches::Unstored>& unstored, Clock::time_point deadline) {
  for (const matches::Unstored& each : unstored) {
    const Message message = HandOver{each};
    for (const Epoch server : peers_.known()) peers_.send(server, message);
  }
  peers_.announce_stop(deadline);  // Messages keep their order, so its answer says that these have arrived.
}

void Cluster::leave() {
  lease_keeper_ = {};
  parts_.lease->give_up();
}

std::vector<LiveMatch> Cluster::live_matches(const LiveQuery& query) {
  std::vector<LiveMatch> all = own_live_matches(query);
  for (const Epoch server : peers_.reachable()) {
    std::ranges::move(queries_.live_matches(server, query), std::back_inserter(all));
  }
  matches::merge_lists(all, query.limit);
  return all;
}

std::optional<archive::BufferedProgress> Cluster::tail_of(const MatchId& match) {
  std::optional<archive::BufferedProgress> tail = parts_.archive->tail_of(match);
  for (const Epoch server : peers_.reachable()) {
    if (!tail) tail = queries_.tail_of(server, match);
  }
  return tail;
}

void Cluster::announce_change(const std::string& subject) {
  for (const Epoch server : peers_.reachable()) peers_.send(server, Change{subject});
}

std::vector<LiveMatch> Cluster::own_live_matches(const LiveQuery& query) const {
  if (leads() && query.among.empty() && !query.for_admin) parts_.house_bots->notice_look(query.game);
  return parts_.shards->live_matches(query);
}

std::optional<Epoch> Cluster::locate(const MatchId& match) {
  std::optional<Epoch> holder;
  try {
    if (handed_over_.has(match)) handed_over_.store();
    holder = find_holder(match);
  } catch (const storage::Failure& failure) {
    log::warning("A match cannot be claimed.", {{"match", match}, {"why", failure.what()}});
    throw out_of_reach();
  }
  if (!holder) throw unknown_match(match);
  if (holder == parts_.lease->epoch()) return std::nullopt;
  peers_.expect(*holder);
  return holder;
}

// A match may be too new to be stored, or the database away. It leaves memory only once it is stored, so the second
// look cannot miss one that its server no longer has.
std::optional<Epoch> Cluster::find_holder(const MatchId& match) {
  try {
    if (const std::optional<Epoch> holder = parts_.lease->claim(match)) return holder;
  } catch (const storage::Failure&) {  // NOLINT(bugprone-empty-catch): the second look throws it.
  }
  std::size_t denials = 0;
  for (const Epoch server : peers_.reachable()) {
    const std::optional<bool> runs = queries_.runs(server, match);
    if (runs == true) return server;
    if (runs == false) ++denials;
  }
  const std::optional<Epoch> holder = parts_.lease->claim(match);
  if (!holder && denials < peers_.known().size()) throw out_of_reach();  // One that is silent may have it.
  return holder;
}

void Cluster::hear(Epoch server, Message message) {
  if (auto* request = std::get_if<matches::Request>(&message)) {
    const matches::ShardIndex index = parts_.shards->shard_of(request->match);
    post_to(index, [&runner = parts_.shards->shard(index).runner(), arrived = std::move(*request)] {
      runner.receive(arrived);
    });
  } else if (auto* delivery = std::get_if<matches::Delivery>(&message)) {
    const matches::ShardIndex index = parts_.shards->shard_of(delivery->match);
    post_to(index,
            [&router = *routers_[index], server, arrived = std::move(*delivery)] { router.arrive(server, arrived); });
  } else if (const auto* change = std::get_if<Change>(&message)) {
    parts_.changed(change->subject);
  } else if (auto* handed = std::get_if<HandOver>(&message)) {
    handed_over_.add(std::move(handed->unstored));
  } else if (std::holds_alternative<StopNotice>(message)) {
    peer_state_changed(server, PeerState::stopping);
  }
}

// While shards are behind, messages wait in NATS's library, which has a bound.
void Cluster::post_to(matches::ShardIndex shard, Task task) {
  constexpr int most_posted = 20'000;
  while (posted_ >= most_posted && !ending_) std::this_thread::sleep_for(std::chrono::milliseconds(1));
  ++posted_;
  parts_.shards->shard(shard).loop().post([this, posted = std::move(task)] {
    --posted_;
    posted();
  });
}

void Cluster::peer_state_changed(Epoch server, PeerState state) {
  if (state == PeerState::reachable) log::info("In contact with another server.", {{"server", server}});
  if (state == PeerState::unreachable) log::warning("Lost contact with another server.", {{"server", server}});
  const auto untold = std::make_shared<std::atomic<std::size_t>>(routers_.size());
  for (matches::ShardIndex index = 0; index < routers_.size(); ++index) {
    parts_.shards->shard(index).loop().post([this, index, server, state, untold] {
      routers_[index]->peer_state_changed(server, state);
      if (--*untold == 0 && state == PeerState::stopping) peers_.send(server, StopAck{});
    });
  }
}

void Cluster::keep_lease(const std::stop_token& stop, const Task& on_lost) {
  pthread_setname_np(pthread_self(), "lease");

  bool failing = false;
  while (sleep_until(Clock::now() + Lease::between_renewals, stop)) {
    try {
      if (!renew_lease()) return on_lost();
      failing = false;
    } catch (const storage::Failure& failure) {
      if (!std::exchange(failing, true)) log::error("The lease cannot be renewed.", {{"why", failure.what()}});
    }
  }
}

bool Cluster::renew_lease() {
  const std::vector<Epoch> known = peers_.known();
  const std::optional<Lease::Roster> roster = parts_.lease->renew();
  if (!roster || roster->servers.empty()) return false;
  leader_ = roster->servers.front();
  peers_.follow_roster(roster->servers, known);
  if (roster->lapsed || !handed_over_.empty()) {
    // If it is full, it is at work on that.
    static_cast<void>(lease_ender_.submit(std::bind_front(&Cluster::take_over_from_others, this)));
  }
  return true;
}

void Cluster::take_over_from_others() {
  try {
    handed_over_.store();
    parts_.lease->end_lapsed();
  } catch (const storage::Failure& failure) {
    log::warning("The matches of a server that is gone cannot be taken over yet.", {{"why", failure.what()}});
  }
}

}  // namespace tickhall::cluster
