#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "app/pools.hpp"
#include "app/settings.hpp"
#include "app/storage_probe.hpp"
#include "archive/archive.hpp"
#include "cluster/cluster.hpp"
#include "features/base/feature_list.hpp"
#include "features/lobbies/start_limits.hpp"
#include "matches/hosting/ticker.hpp"
#include "net/http_connection.hpp"
#include "storage/data_folder.hpp"

namespace tickhall::app {

/// Owns the parts of one server, and gives each what it needs. Nothing outside this folder knows of it.
struct Parts : Interface {
  Parts(Settings chosen, const std::vector<Loop*>& loops);

  Settings settings;
  /// Null on PostgreSQL.
  std::unique_ptr<storage::DataFolder> folder;
  storage::Database database;
  /// Null unless this server is one of several, as is `cluster`.
  std::unique_ptr<cluster::Lease> lease;
  archive::Archive archive;
  net::ConnectionLimits connections{settings.http, {settings.caps.sockets, settings.caps.connections_an_address}};
  lobbies::StartLimits start_limits{
      {settings.caps.matches_a_player, settings.caps.shared_matches_a_player, settings.caps.starts_a_minute}, archive};
  Quota job_shares{settings.caps.jobs, settings.caps.jobs_a_player};
  StorageProbe probe{database};

  std::optional<matches::Shards> shards;
  /// On the first shard.
  std::optional<matches::HouseBots> house_bots;
  sockets::Topics topics{[this](Task task) { return pools.inquiries.submit(std::move(task)); },
                         [this](const sockets::Publication& publication) { sockets.publish(publication); }};
  sockets::SocketHandlers sockets;
  std::vector<const matches::TickHealth*> tick_health;
  FeatureList features;
  std::optional<http::Router> router;
  std::atomic<bool> stopping = false;
  net::HttpServices http_services;
  std::unique_ptr<cluster::Cluster> cluster;

  /// Last, so that they stop first: their tasks use all the rest.
  Pools pools{.most_jobs = settings.caps.jobs};
};

}  // namespace tickhall::app
