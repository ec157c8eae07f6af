#pragma once

#include <functional>
#include <optional>
#include <stop_token>
#include <string>

#include "games/simulation.hpp"
#include "matches/log/header.hpp"
#include "support/executor.hpp"
#include "support/quota.hpp"

namespace tickhall::matches {

/// Keeps the one job that a match wants running on a worker, and no other.
class JobRunner {
 public:
  struct Pools {
    Workers* first_tries = nullptr;
    /// For the hints and the judgings that have proved long.
    Workers* searches = nullptr;
    Workers* judging = nullptr;
    /// Bounds the jobs in all, and each player's.
    Quota* shares = nullptr;
    /// Whether jobs wait for their first try. Without it, every job runs to its end at once.
    std::function<bool()> others_wait;
  };

  /// Runs on the loop, with the job's event unless the job was cancelled or failed.
  using OnEnd = std::function<void(std::optional<std::string>)>;

  /// True if the job that runs is the one that is wanted, or there is neither.
  [[nodiscard]] bool follows(const games::Simulation& simulation) const;

  /// Otherwise call this. It cancels a job that is no longer wanted, and starts the wanted one once that has ended, so
  /// that a match never has two in a queue. False if the pool or its player's share is full: ask again later.
  bool follow(const Header& header, const games::Simulation& simulation, const Pools& pools, Loop& loop,
              const OnEnd& on_end);

  /// Call from OnEnd. True if the job that ended is still the wanted one.
  bool finish(const games::Simulation& simulation);

  void cancel() { stop_.request_stop(); }

  [[nodiscard]] bool running() const { return running_ != games::no_job; }

 private:
  games::JobId running_ = games::no_job;
  std::stop_source stop_{std::nostopstate};
};

}  // namespace tickhall::matches
