#pragma once

#include <unordered_map>
#include <vector>

#include "matches/delivery/traffic.hpp"
#include "matches/hosting/recovery.hpp"
#include "matches/hosting/watch_checks.hpp"

namespace tickhall::matches {

/// Requests for matches that are to be loaded, or whose result is being stored. They are answered in order.
class WaitingRequests {
 public:
  explicit WaitingRequests(ShardRouter& router) : router_(&router) {}

  /// True if it is the first that waits for its match. One too many is refused.
  bool add(Request request);

  /// Hands them over, to be answered by the match.
  std::vector<Request> take(const MatchId& match);
  void refuse(const MatchId& match, const Refusal& refusal);
  /// Those that `checks` takes come again.
  void answer_with(const Finished& match, WatchChecks& checks);

  [[nodiscard]] bool any_for(const MatchId& match) const { return by_match_.contains(match); }
  [[nodiscard]] std::size_t count() const { return count_; }

 private:
  ShardRouter* router_;
  std::unordered_map<MatchId, std::vector<Request>> by_match_;
  std::size_t count_ = 0;
};

}  // namespace tickhall::matches
