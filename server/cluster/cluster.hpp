#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <thread>
#include <vector>

#include "archive/archive.hpp"
#include "cluster/cluster_router.hpp"
#include "cluster/handed_over.hpp"
#include "cluster/lease.hpp"
#include "cluster/peer_queries.hpp"
#include "cluster/peers.hpp"
#include "matches/hosting/house_bots.hpp"
#include "matches/hosting/shards.hpp"
#include "support/worker_pool.hpp"

namespace tickhall::cluster {

/// What makes this server one of several. The database says who they are, and the bus carries what they say.
class Cluster final {
 public:
  struct Parts {
    Lease* lease = nullptr;
    archive::Archive* archive = nullptr;
    matches::Shards* shards = nullptr;
    matches::HouseBots* house_bots = nullptr;
    /// Another server has announced a change of this subject.
    std::function<void(const std::string&)> changed;
  };

  /// Make it before the shards run. Throws an error of one sentence if the bus cannot be reached.
  Cluster(const std::string& bus_url, Parts parts);
  Cluster(const Cluster&) = delete;
  Cluster(Cluster&&) = delete;
  Cluster& operator=(const Cluster&) = delete;
  Cluster& operator=(Cluster&&) = delete;
  ~Cluster() { ending_ = true; }

  /// Waits a moment for the others. `on_lease_lost` is called on any thread, and nothing can be stored from then on.
  void start(Task on_lease_lost);

  /// The first step of a stop: returns once the others send no more requests, or at the deadline.
  void announce_stop(Clock::time_point deadline) { peers_.announce_stop(deadline); }
  /// The next, if the database did not take all: returns once the others have it, or at the deadline.
  void hand_over(const std::vector<matches::Unstored>& unstored, Clock::time_point deadline);
  /// What others have handed to this server, and it has not stored yet.
  [[nodiscard]] std::vector<matches::Unstored> handed_over() const { return handed_over_.all(); }
  /// The last, once the matches are stored: lets the others have them.
  void leave();

  /// The server with the oldest lease runs the house bots and does the chores.
  [[nodiscard]] bool leads() const { return leader_ == parts_.lease->epoch(); }
  [[nodiscard]] std::size_t reachable_servers() const { return peers_.reachable().size(); }

  /// Of all servers that answer. It blocks.
  std::vector<matches::LiveMatch> live_matches(const matches::LiveQuery& query);
  /// As Archive::tail_of(), from whichever server has it. It blocks.
  std::optional<archive::BufferedProgress> tail_of(const MatchId& match);
  void announce_change(const std::string& subject);

 private:
  [[nodiscard]] std::vector<matches::LiveMatch> own_live_matches(const matches::LiveQuery& query) const;
  std::optional<Epoch> locate(const MatchId& match);
  std::optional<Epoch> find_holder(const MatchId& match);
  void hear(Epoch server, Message message);
  void post_to(matches::ShardIndex shard, Task task);
  void peer_state_changed(Epoch server, PeerState state);
  void keep_lease(const std::stop_token& stop, const Task& on_lost);
  bool renew_lease();
  void take_over_from_others();

  Parts parts_;
  std::atomic<Epoch> leader_ = 0;
  /// Messages that shards have yet to take.
  std::atomic<int> posted_ = 0;
  std::atomic<bool> ending_ = false;
  HandedOver handed_over_{*parts_.lease, *parts_.archive};
  Bus bus_;
  /// By shard.
  std::vector<std::unique_ptr<ClusterRouter>> routers_;
  Peers peers_;
  PeerQueries queries_;
  /// Ending a lease can take longer than the time between renewals.
  WorkerPool lease_ender_{{"leases", 1, 1}};
  std::jthread lease_keeper_;
};

}  // namespace tickhall::cluster
