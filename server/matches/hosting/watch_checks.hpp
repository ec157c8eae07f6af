#pragma once

#include <functional>
#include <list>
#include <variant>
#include <vector>

#include "matches/delivery/traffic.hpp"
#include "matches/log/header.hpp"
#include "support/executor.hpp"

namespace tickhall::matches {

/// What only the database knows of somebody who has no seat. Both block. Without them, nothing is checked.
struct WatchRules {
  /// Throws a Refusal if this player, who is empty for a stranger, may not look into this solo match.
  std::function<void(const Header&, const PlayerId&)> check;
  /// As in Request.
  std::function<bool(const Header&, const PlayerId&)> is_insider;
};

/// Holds back a request to look into somebody's solo puzzle, or into a match with unlisted players, while a worker
/// asks the WatchRules.
class WatchChecks {
 public:
  /// Of one socket's requests to one match. More are refused.
  static constexpr std::size_t most_held = 64;

  /// `pass_on` gets the requests back, in their order.
  WatchChecks(WatchRules rules, Workers& workers, Loop& loop, ShardRouter& router, std::function<void(Request)> pass_on)
      : rules_(std::move(rules)), workers_(&workers), loop_(&loop), router_(&router), pass_on_(std::move(pass_on)) {}

  /// True if it has taken the request.
  bool take(Request& request, const Header& header, bool over);

 private:
  /// The one that is being checked, and those that its socket has sent to the same match since.
  using Held = std::vector<Request>;
  /// Whether the sender is an insider, or why they may not look.
  using Verdict = std::variant<bool, Refusal>;

  void hold_behind(Held& earlier, Request request);
  [[nodiscard]] Verdict verdict_on(const Header& header, const PlayerId& player, bool may_spoil) const;
  void finish(std::list<Held>::iterator held, const Verdict& verdict);

  WatchRules rules_;
  Workers* workers_;
  Loop* loop_;
  ShardRouter* router_;
  std::function<void(Request)> pass_on_;
  std::list<Held> held_;
};

}  // namespace tickhall::matches
