#include "web/monitoring.hpp"
#include "web/shard_reports.hpp"

namespace tickhall::web {
namespace {

std::optional<std::string> obstacle(Site& site) {
  for (const std::optional<ShardReport>& shard : ask_shards(site)) {
    if (!shard) return "a shard does not answer";
    if (shard->storage_fault) return "matches cannot be stored: " + *shard->storage_fault;
  }
  if (const auto fault = site.probe.fault()) return "the database takes no writes: " + *fault;
  return std::nullopt;
}

}  // namespace

Response show_readiness(Site& site) {
  const std::optional<std::string> why = obstacle(site);
  return {.status = why ? 503U : 200U,
          .headers = {{"Content-Type", "text/plain"}, {"Cache-Control", "no-store"}},
          .body = why ? "not ready: " + *why + "\n" : "ok\n"};
}

}  // namespace tickhall::web
