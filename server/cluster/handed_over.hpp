#pragma once

#include <deque>
#include <mutex>
#include <string>
#include <unordered_set>
#include <vector>

#include "cluster/lease.hpp"
#include "matches/log/unstored.hpp"

namespace tickhall::cluster {

/// Ends the lease of a server that stopped, stores what it could not, and returns the number of results. A match that
/// a server has opened since stays as it is. `taken` gathers the matches that are claimed for this, so that a second
/// try, or a later batch of the same match, knows them. Hold Lease::lock_unstored(), since a match that was never
/// stored has no row to claim. It blocks, and throws a storage::Failure.
std::size_t store_for_stopped(Lease& lease, matches::Store& store, const matches::Unstored& unstored,
                              std::unordered_set<MatchId>& taken);

/// The moves and results that other servers could not store before they stopped. Every server that runs gets a copy,
/// and stores it before it opens one of those matches, so that none goes on from too early a point. Any thread may call
/// it.
class HandedOver {
 public:
  HandedOver(Lease& lease, matches::Store& store) : lease_(&lease), store_(&store) {}

  void add(matches::Unstored unstored);

  [[nodiscard]] bool empty() const;
  [[nodiscard]] bool has(const MatchId& match) const;
  [[nodiscard]] std::vector<matches::Unstored> all() const;

  /// It blocks. What is left when it throws a storage::Failure waits for the next call.
  void store();

 private:
  Lease* lease_;
  matches::Store* store_;

  /// Held while storing. It guards `taken_`.
  std::mutex storing_;
  std::unordered_set<MatchId> taken_;

  mutable std::mutex mutex_;
  std::deque<matches::Unstored> waiting_;
  std::unordered_set<MatchId> matches_;
};

}  // namespace tickhall::cluster
