#pragma once

#include <optional>
#include <string>
#include <vector>

#include "web/site.hpp"

namespace tickhall::web {

struct ShardReport {
  std::size_t sockets = 0;
  Traffic traffic;
  std::size_t matches = 0;
  std::size_t waiting_requests = 0;
  std::size_t unstored = 0;
  std::optional<std::string> storage_fault;
};

/// By shard, with nothing for one that does not answer in time. It waits for them, so call it on a worker.
std::vector<std::optional<ShardReport>> ask_shards(Site& site);

}  // namespace tickhall::web
