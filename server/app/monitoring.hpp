#pragma once

#include <memory>
#include <vector>
#include "app/pools.hpp"
#include "app/settings.hpp"
#include "app/storage_probe.hpp"
#include "cluster/cluster.hpp"
#include "matches/hosting/ticker.hpp"
#include "net/connection_limits.hpp"
#include "sockets/socket_handler.hpp"

namespace tickhall::app {

/// What monitoring reads.
struct Monitored {
  const Settings& settings;
  const storage::Database& database;
  StorageProbe& probe;
  sockets::SocketHandlers& sockets;
  const std::vector<const matches::TickHealth*>& tick_health;
  const Pools& pools;
  const net::ConnectionLimits& connections;
  /// Null on a server that is alone.
  const std::unique_ptr<cluster::Cluster>& cluster;
};

/// /healthz, /readyz and /metrics.
std::vector<http::Route> monitoring_routes(const Monitored& server);

}  // namespace tickhall::app
