#pragma once

#include <vector>

#include "features/leaderboards/ranking.hpp"

namespace tickhall::leaderboards {

struct GroupBest {
  Position position;
  PlayerId player;
};

/// The bests of the members of the query's group, or of their bots, the best first. Guests and unlisted accounts are
/// among them. It reads only the members' rows, however long the whole leaderboard is.
std::vector<GroupBest> group_bests(storage::Connection& sql, const Query& query);

}  // namespace tickhall::leaderboards
