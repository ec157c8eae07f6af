#include "web/shard_reports.hpp"

#include <future>

namespace tickhall::web {
namespace {

ShardReport report_of(Switchboard& sockets) {
  const matches::Host& host = sockets.shard().host();
  return {.sockets = sockets.open_sockets(),
          .traffic = sockets.traffic(),
          .matches = host.matches_in_memory(),
          .waiting_requests = host.waiting_requests(),
          .unstored = host.journal().waiting(),
          .storage_fault = host.journal().fault()};
}

}  // namespace

std::vector<std::optional<ShardReport>> ask_shards(Site& site) {
  const Clock::time_point deadline = Clock::now() + std::chrono::seconds(3);
  std::vector<std::future<ShardReport>> answers;
  for (const auto& switchboard : site.switchboards) {
    const auto answer = std::make_shared<std::promise<ShardReport>>();
    answers.push_back(answer->get_future());
    switchboard->shard().loop().post([answer, &sockets = *switchboard] { answer->set_value(report_of(sockets)); });
  }
  std::vector<std::optional<ShardReport>> reports;
  for (std::future<ShardReport>& answer : answers) {
    const bool ready = answer.wait_until(deadline) == std::future_status::ready;
    reports.push_back(ready ? std::optional(answer.get()) : std::nullopt);
  }
  return reports;
}

}  // namespace tickhall::web
