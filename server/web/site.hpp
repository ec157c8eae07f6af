#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <vector>

#include "accounts/notices.hpp"
#include "accounts/players.hpp"
#include "archive/archive.hpp"
#include "lobbies/house_bots.hpp"
#include "lobbies/match_starter.hpp"
#include "matches/hosting/shards.hpp"
#include "matches/hosting/ticker.hpp"
#include "storage/data_folder.hpp"
#include "storage/database.hpp"
#include "web/address_limits.hpp"
#include "web/connection_limits.hpp"
#include "web/pools.hpp"
#include "web/settings.hpp"
#include "web/socket_handler.hpp"
#include "web/start_limits.hpp"
#include "web/storage_probe.hpp"

namespace tickhall::cluster {
class Cluster;
class Lease;
}  // namespace tickhall::cluster

namespace tickhall::web {

/// The parts of one server, put together. Routes and sockets reach everything through it.
struct Site : Interface {
  Site(Settings chosen, const std::vector<Loop*>& loops);
  ~Site() override;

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
  ConnectionLimits connections{settings};
  StartLimits start_limits{settings.caps, archive};
  Quota job_shares{Quota::unlimited, settings.caps.jobs_a_player};
  StorageProbe probe{database};
  std::atomic<bool> stopping = false;
  std::unique_ptr<matches::Shards> shards;
  std::unique_ptr<lobbies::MatchStarter> starter;
  /// On the first shard.
  std::unique_ptr<lobbies::HouseBots> house_bots;
  /// By shard.
  std::vector<std::unique_ptr<SocketHandler>> socket_handlers;
  std::vector<const matches::TickHealth*> tick_health;
  std::unique_ptr<cluster::Cluster> cluster;
  /// Last, so that they stop first: their tasks use all the rest.
  Pools pools{.most_jobs = settings.caps.jobs};
};

/// Runs `task` on every shard.
void tell_sockets(Site& site, const std::function<void(SocketHandler&)>& task);

/// Of every server. It blocks.
std::vector<matches::LiveMatch> live_matches(Site& site, const matches::LiveQuery& query);

/// A built-in variant, or one of the library. It blocks, and throws a Refusal if there is none.
games::Variant variant_of(Site& site, const games::Game& game, std::string_view id);

}  // namespace tickhall::web
