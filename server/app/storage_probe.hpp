#pragma once

#include <mutex>
#include <optional>
#include <string>

#include "storage/database.hpp"
#include "support/allowance.hpp"

namespace tickhall::app {

/// Tries a write to learn whether the database takes them. Anyone may ask, so an answer is kept for a second.
class StorageProbe {
 public:
  explicit StorageProbe(storage::Database& database) : database_(&database) {}

  /// It blocks.
  std::optional<std::string> fault();

 private:
  storage::Database* database_;
  std::mutex mutex_;
  Clock::time_point fresh_until_;
  std::optional<std::string> fault_;
};

}  // namespace tickhall::app
