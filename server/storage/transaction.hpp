#pragma once

#include <functional>
#include <string_view>

#include "storage/connection.hpp"

namespace tickhall::storage {

/// Runs `begin`, then `work`, and commits. If anything throws, it rolls back.
inline void in_transaction(Connection& connection, std::string_view begin,
                           const std::function<void(Connection&)>& work) {
  connection.run(begin);
  try {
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
