#pragma once

#include <map>
#include <queue>

#include "games/sokoban/solver/positions.hpp"

namespace tickhall::games::sokoban::solver {

/// What sort of position it is.
struct Kind {
  std::size_t boxes_on_targets = 0;
  std::size_t regions = 0;

  auto operator<=>(const Kind&) const = default;
};

/// The positions still to be expanded. Each kind takes its turn and gives its most promising one, so that many
/// hopeless positions that look close to a win cannot hold up the rest.
class Frontier {
 public:
  [[nodiscard]] bool empty() const { return queues_.empty(); }

  void add(NodeId id, Kind kind, int distance) { queues_[kind].emplace(distance, id); }

  NodeId take() {
    auto turn = queues_.upper_bound(last_);
    if (turn == queues_.end()) turn = queues_.begin();
    last_ = turn->first;
    const NodeId id = turn->second.top().second;
    turn->second.pop();
    if (turn->second.empty()) queues_.erase(turn);
    return id;
  }

 private:
  using Entry = std::pair<int, NodeId>;

  std::map<Kind, std::priority_queue<Entry, std::vector<Entry>, std::greater<>>> queues_;
  Kind last_;
};

}  // namespace tickhall::games::sokoban::solver
