#pragma once

#include <functional>
#include <thread>

#include "features/base/feature.hpp"
#include "storage/database.hpp"

namespace tickhall::app {

/// Does the features' chores and sweeps, each at its own interval, on a thread that may block.
class Chores {
 public:
  /// `leads` says whether this server is the leader now.
  Chores(storage::Database& database, Feature& features, std::function<bool()> leads);

  /// Starts no more. Destroying it waits for the one under way.
  void cancel() { thread_.request_stop(); }

 private:
  std::jthread thread_;
};

}  // namespace tickhall::app
