#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <vector>

#include "accounts/notices.hpp"
#include "accounts/players.hpp"
#include "archive/archive.hpp"
#include "cluster/cluster.hpp"
#include "lobbies/house_bots.hpp"
#include "lobbies/usher.hpp"
#include "matches/hall.hpp"
#include "matches/pulse.hpp"
#include "storage/data_folder.hpp"
#include "storage/database.hpp"
#include "support/worker_pool.hpp"
#include "web/attempt.hpp"
#include "web/gate.hpp"
#include "web/settings.hpp"
#include "web/start_limits.hpp"
#include "web/storage_probe.hpp"
#include "web/switchboard.hpp"

namespace tickhall::web {

/// What one address may do. A whole class behind one address can sign up at once, and one who keeps mistyping a
/// password locks out nobody else.
struct AddressLimits {
  AddressLimit guests{"new guests", Allowances({.burst = 120, .interval = std::chrono::seconds(1)})};
  AddressLimit accounts{"new accounts", Allowances({.burst = 120, .interval = std::chrono::seconds(1)})};
  AddressLimit logins{"logins", Allowances({.burst = 120, .interval = std::chrono::seconds(1)})};
  AddressLimit failed_logins{"failed logins", Allowances({.burst = 100, .interval = std::chrono::seconds(6)})};
  AddressLimit failed_logins_of_a_name{"failed logins for this name",
                                       Allowances({.burst = 10, .interval = std::chrono::seconds(60)})};
  AddressLimit account_changes{"changes to accounts", Allowances({.burst = 120, .interval = std::chrono::seconds(1)})};
  AddressLimit exports{"exports", Allowances({.burst = 120, .interval = std::chrono::seconds(1)})};
  AddressLimit wrong_codes{"wrong codes", Allowances({.burst = 120, .interval = std::chrono::seconds(5)})};
  AddressLimit files{"files", Allowances({.burst = 120, .interval = std::chrono::seconds(5)})};
  AddressLimit replays{"replays", Allowances({.burst = 120, .interval = std::chrono::seconds(1)})};
};

/// Each kind of slow work has its own pool, so that none can starve another.
struct Pools {
  std::size_t most_jobs = 1;
  /// As an equal, a long commit would take half of a core from a shard that needs more.
  WorkerPool journals{{"journals", 1, 256, WorkerPool::Priority::lower}};
  WorkerPool rebuilds{{"rebuilds", 2, 20'000, WorkerPool::Priority::background}};
  WorkerPool reads{{"reads", 1, 20'000}};
  WorkerPool writes{{"writes", 1, 1024}};
  WorkerPool judging{{"judging", 2, most_jobs, WorkerPool::Priority::background}};
  WorkerPool hints{{"hints", 2, most_jobs, WorkerPool::Priority::background}};
  WorkerPool searches{{"searches", 4, most_jobs, WorkerPool::Priority::background}};
  WorkerPool monitoring{{"monitoring", 2, 256}};
  WorkerPool files{{"files", 1, 64, WorkerPool::Priority::background}};
  WorkerPool replays{{"replays", 1, 256, WorkerPool::Priority::background}};
  WorkerPool passwords{{"passwords", 2, 256, WorkerPool::Priority::background}};
};

std::vector<const WorkerPool*> all_of(const Pools& pools);

/// The parts of one server, put together. Routes and sockets reach everything through it.
struct Site {
  Site(Settings chosen, const std::vector<Loop*>& loops);

  Settings settings;
  /// Null on PostgreSQL.
  std::unique_ptr<storage::DataFolder> folder;
  storage::Database database;
  /// Null unless this server is one of several, as is `cluster`.
  std::unique_ptr<cluster::Lease> lease;
  accounts::Players players;
  accounts::NoticeReader notices{database};
  archive::Archive archive;
  AddressLimits limits;
  Gate gate{settings};
  StartLimits start_limits{settings.caps, archive};
  Quota job_shares{Quota::unlimited, settings.caps.jobs_a_player};
  StorageProbe probe{database};
  std::atomic<bool> stopping = false;
  std::unique_ptr<matches::Hall> hall;
  std::unique_ptr<lobbies::Usher> usher;
  /// On the first shard.
  std::unique_ptr<lobbies::HouseBots> house_bots;
  /// By shard.
  std::vector<std::unique_ptr<Switchboard>> switchboards;
  std::vector<const matches::Pulse*> pulses;
  std::unique_ptr<cluster::Cluster> cluster;
  /// Last, so that they stop first: their tasks use all the rest.
  Pools pools{.most_jobs = settings.caps.jobs};
};

/// Runs `task` on every shard.
void tell_sockets(Site& site, const std::function<void(Switchboard&)>& task);

/// Of every server. It blocks.
std::vector<matches::LiveMatch> live_matches(Site& site, const matches::LiveQuery& query);

/// A built-in variant, or one of the library. It blocks, and throws a Refusal if there is none.
games::Variant variant_of(Site& site, const games::Game& game, std::string_view id);

}  // namespace tickhall::web
