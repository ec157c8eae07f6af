#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <string>

#include "storage/connection.hpp"

namespace tickhall::storage {

struct PostgresOptions {
  std::string url;
  /// Runs on each new connection, and may throw.
  std::function<void(Connection&)> on_connect;
  /// If set, a COMMIT whose answer is lost waits for the database to say what became of it, until this is true.
  const std::atomic<bool>* stop_asking = nullptr;
};

/// The connection is for one thread at a time. If it breaks, the next statement outside a transaction makes it anew.
/// No Failure shows the password.
std::unique_ptr<Connection> open_postgres(PostgresOptions options);

}  // namespace tickhall::storage
