#pragma once

#include <functional>
#include <list>
#include <optional>
#include <vector>

#include "matches/delivery/traffic.hpp"
#include "matches/log/header.hpp"
#include "support/executor.hpp"

namespace tickhall::matches {

/// Throws a Refusal if this player, who is empty for a stranger, may not look into the match. It blocks.
using CheckWatcher = std::function<void(const Header&, const PlayerId&)>;

/// Holds back a request to look into somebody's solo puzzle while a worker asks whether that is allowed, which only the
/// database knows.
class WatchChecks {
 public:
  /// Without `check`, everybody may. `pass_on` gets the requests back, in their order.
  WatchChecks(CheckWatcher check, Workers& workers, Loop& loop, ShardRouter& router,
              std::function<void(Request)> pass_on)
      : check_(std::move(check)), workers_(&workers), loop_(&loop), router_(&router), pass_on_(std::move(pass_on)) {}

  /// For a request to a match of a game with spoilers. True if it has taken it.
  bool take(Request& request, const Header& header);

 private:
  /// The one that is being checked, and those that its socket has sent to the same match since.
  using Held = std::vector<Request>;

  void finish(std::list<Held>::iterator held, const std::optional<Refusal>& refusal);

  CheckWatcher check_;
  Workers* workers_;
  Loop* loop_;
  ShardRouter* router_;
  std::function<void(Request)> pass_on_;
  std::list<Held> held_;
};

}  // namespace tickhall::matches
