#pragma once

#include <cstddef>
#include <vector>

#include "http/route.hpp"
#include "support/worker_pool.hpp"

namespace tickhall::app {

/// Each kind of slow work has its own pool, so that none can starve another.
struct Pools {
  std::size_t most_jobs = 1;
  /// As an equal, a long commit would take half of a core from a shard that needs more.
  WorkerPool journals{{"journals", 1, 256, WorkerPool::Priority::lower}};
  WorkerPool rebuilds{{"rebuilds", 2, 20'000, WorkerPool::Priority::background}};
  WorkerPool lookups{{"lookups", 1, 20'000}};
  WorkerPool reads{{"reads", 3, 20'000}};
  WorkerPool writes{{"writes", 1, 1024}};
  WorkerPool judging{{"judging", 2, most_jobs, WorkerPool::Priority::background}};
  WorkerPool hints{{"hints", 2, most_jobs, WorkerPool::Priority::background}};
  WorkerPool searches{{"searches", 4, most_jobs, WorkerPool::Priority::background}};
  /// For whatever waits for shards or other servers, which must not hold up reads.
  WorkerPool inquiries{{"inquiries", 2, 1024}};
  WorkerPool monitoring{{"monitoring", 2, 256}};
  WorkerPool files{{"files", 1, 64, WorkerPool::Priority::background}};
  WorkerPool replays{{"replays", 2, 256, WorkerPool::Priority::background}};
  WorkerPool passwords{{"passwords", 2, 256, WorkerPool::Priority::background}};
};

inline Workers& pool_for(Pools& pools, http::Pool wanted) {
  switch (wanted) {
    case http::Pool::lookups:
      return pools.lookups;
    case http::Pool::judging:
      return pools.judging;
    case http::Pool::writes:
      return pools.writes;
    case http::Pool::inquiries:
      return pools.inquiries;
    case http::Pool::monitoring:
      return pools.monitoring;
    case http::Pool::files:
      return pools.files;
    case http::Pool::replays:
      return pools.replays;
    case http::Pool::passwords:
      return pools.passwords;
    default:
      return pools.reads;
  }
}

inline std::vector<const WorkerPool*> all_of(const Pools& pools) {
  return {&pools.journals, &pools.rebuilds,  &pools.reads,     &pools.writes,     &pools.judging,
          &pools.hints,    &pools.searches,  &pools.inquiries, &pools.monitoring, &pools.files,
          &pools.replays,  &pools.passwords, &pools.lookups};
}

}  // namespace tickhall::app
