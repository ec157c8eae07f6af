#include "cluster/handed_over.hpp"

#include "support/log.hpp"

namespace tickhall::cluster {

std::size_t store_for_stopped(Lease& lease, matches::Store& store, const matches::Unstored& unstored,
                              std::unordered_set<MatchId>& taken) {
  lease.end_stopped(unstored.epoch);
  return matches::store_unstored(store, unstored.batch, [&](const MatchId& match) {
    if (lease.take(match)) taken.insert(match);
    return taken.contains(match) || !store.find(match);
  });
}

void HandedOver::add(matches::Unstored unstored) {
  const std::scoped_lock lock(mutex_);
  for (const matches::Header& header : unstored.batch.headers) matches_.insert(header.id);
  for (const matches::Progress& progress : unstored.batch.progress) matches_.insert(progress.match);
  waiting_.push_back(std::move(unstored));
}

bool HandedOver::empty() const {
  const std::scoped_lock lock(mutex_);
  return waiting_.empty();
}

bool HandedOver::has(const MatchId& match) const {
  const std::scoped_lock lock(mutex_);
  return matches_.contains(match);
}

std::vector<matches::Unstored> HandedOver::all() const {
  const std::scoped_lock lock(mutex_);
  return {waiting_.begin(), waiting_.end()};
}

void HandedOver::store() {
  const std::scoped_lock one_at_a_time(storing_);
  if (empty()) return;
  const auto among_servers = lease_->lock_unstored();
  std::unique_lock lock(mutex_);
  while (!waiting_.empty()) {
    const matches::Unstored& first = waiting_.front();  // Adding to a deque leaves it in place.
    lock.unlock();
    const std::size_t results = store_for_stopped(*lease_, *store_, first, taken_);
    log::info("Stored what another server could not.", {{"server", first.epoch}, {"results", results}});
    lock.lock();
    waiting_.pop_front();
  }
  matches_.clear();
  taken_.clear();
}

}  // namespace tickhall::cluster
