#pragma once

#include <cstddef>
#include <map>
#include <vector>

#include "http/route.hpp"
#include "support/worker_pool.hpp"

namespace tickhall::app {

/// Quick work never shares a pool with slow work, so that it cannot wait behind it.
struct Pools {
  using enum WorkerPool::Priority;
  using enum WorkerPool::Order;

  std::size_t most_jobs = 1;

  /// As an equal, a long commit would take half of a core from a shard that needs more.
  WorkerPool journals{{"journals", 1, 256, lower}};
  WorkerPool rebuilds{{"rebuilds", 2, 20'000, lower}};
  WorkerPool searches{{"searches", 2, most_jobs, background, both_ends}};
  WorkerPool judging{{"judging", 2, 64, background, both_ends}};
  /// A game's job has its first try here. One that proves long starts again on one of the two above, which stop later.
  WorkerPool jobs{{"jobs", 2, most_jobs, lower, both_ends_of_fewest_turns}};

  /// One thread, so that the starts of one socket keep their order.
  WorkerPool lookups{{"lookups", 1, 20'000}};
  WorkerPool reads{{"reads", 3, 20'000, lower}};
  WorkerPool writes{{"writes", 1, 1024}};
  /// A hash is long, and somebody waits for it, so it comes before the reads and only the shards come before it.
  WorkerPool passwords{{"passwords", 2, 256, nearly_normal}};
  WorkerPool files{{"files", 2, 64, background}};
  WorkerPool replays{{"replays", 2, 256, background}};
  WorkerPool inquiries{{"inquiries", 2, 1024}};
  WorkerPool monitoring{{"monitoring", 2, 256}};
  WorkerPool providers{{"providers", 4, 256}};

  std::map<http::Pool, WorkerPool*> of_routes{
      {http::Pool::lookups, &lookups},     {http::Pool::reads, &reads},         {http::Pool::writes, &writes},
      {http::Pool::passwords, &passwords}, {http::Pool::files, &files},         {http::Pool::replays, &replays},
      {http::Pool::judging, &judging},     {http::Pool::inquiries, &inquiries}, {http::Pool::monitoring, &monitoring},
      {http::Pool::providers, &providers}};
};

inline std::vector<const WorkerPool*> all_of(const Pools& pools) {
  std::vector<const WorkerPool*> all{&pools.journals, &pools.rebuilds, &pools.jobs, &pools.searches};
  for (const auto& [name, pool] : pools.of_routes) all.push_back(pool);
  return all;
}

}  // namespace tickhall::app
