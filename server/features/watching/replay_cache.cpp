#include "features/watching/replay_cache.hpp"

#include <algorithm>

namespace tickhall::watching {

ReplayCache::Replay ReplayCache::find(const MatchId& match) {
  const std::scoped_lock lock(mutex_);
  const auto found = std::ranges::find(entries_, match, &Entry::first);
  if (found == entries_.end()) return nullptr;
  entries_.splice(entries_.begin(), entries_, found);
  return found->second;
}

void ReplayCache::add(const MatchId& match, Replay replay) {
  const std::scoped_lock lock(mutex_);
  entries_.emplace_front(match, std::move(replay));
  if (entries_.size() > most_replays) entries_.pop_back();
}

void ReplayCache::trim(std::size_t bytes) {
  const std::scoped_lock lock(mutex_);
  std::size_t sum = 0;
  const auto too_much = [&](const Entry& entry) { return (sum += entry.second->bytes()) > bytes; };
  entries_.erase(std::ranges::find_if(entries_, too_much), entries_.end());
}

}  // namespace tickhall::watching
