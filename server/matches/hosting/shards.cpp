#include "matches/hosting/shards.hpp"

#include <algorithm>

#include "support/waiting.hpp"

namespace tickhall::matches {
namespace {

template <typename Question>
auto ask_and_wait(Shard& shard, const Question& question) {
  auto answer = ask(shard.loop(), [&runner = shard.runner(), question] { return question(runner); });
  if (answer.wait_for(std::chrono::seconds(1)) != std::future_status::ready) throw too_busy();
  return answer.get();
}

}  // namespace

Shards::Shards(const std::vector<Loop*>& loops, const Services& services) {
  for (Loop* loop : loops) all_.push_back(std::make_unique<Shard>(*this, all_.size(), *loop, services));
}

void Shards::post(Request request) {
  Shard& target = shard(shard_of(request.match));
  target.loop().post(
      [&target, request = std::move(request)]() mutable { target.runner().receive(std::move(request)); });
}

std::vector<LiveMatch> Shards::live_matches(const LiveQuery& query) {
  std::vector<LiveMatch> all;
  for (const auto& shard : all_) {
    std::ranges::move(ask_and_wait(*shard, [query](const MatchRunner& runner) { return runner.live_matches(query); }),
                      std::back_inserter(all));
  }
  merge_lists(all, query.limit);
  return all;
}

bool Shards::runs(const MatchId& match) {
  return ask_and_wait(shard(shard_of(match)),
                      [match](const MatchRunner& runner) { return runner.find(match) != nullptr; });
}

}  // namespace tickhall::matches
