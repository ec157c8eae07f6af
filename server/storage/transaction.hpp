#pragma once

#include <functional>
#include <string_view>

#include "storage/connection.hpp"

namespace tickhall::storage {

/// Runs `begin`, then `work`, and commits. If anything throws, it rolls back.
inline void in_transaction(Connection& connection, std::string_view begin,
                           const std::function<void(Connection&)>& work) {
  try {
    // This fails if an earlier rollback did, as it can for want of memory, and the one below then ends that
    // transaction.
    connection.run(begin);
    work(connection);
    connection.run("COMMIT");
  } catch (...) {
    try {
      connection.run("ROLLBACK");
    } catch (const Failure&) {  // NOLINT(bugprone-empty-catch): after some faults SQLite has rolled back by itself.
    }
    throw;
  }
}

}  // namespace tickhall::storage
