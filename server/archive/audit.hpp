#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "protocol/types.hpp"
#include "storage/database.hpp"

namespace tickhall::archive {

/// Counts of finished matches.
struct Audit {
  std::int64_t verified = 0;
  /// Their logs were removed on purpose, so there is nothing to simulate.
  std::int64_t expired = 0;
  std::int64_t failed = 0;
};

/// Simulates every finished match again, in short transactions, so that a server may go on using the database.
Audit audit(storage::Database& database, const std::function<void(const MatchId&, const std::string& why)>& on_failed);

}  // namespace tickhall::archive
