#include "features/leaderboards/group_bests.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace tickhall::leaderboards {

std::vector<GroupBest> group_bests(storage::Connection& sql, const Query& query) {
  // For a join, either database might read through the whole leaderboard.
  constexpr std::string_view own_best =
      "FROM bests WHERE bests.player_id = players.id AND leaderboard = $1 AND period = $2";
  const std::string select = fmt::format(
      R"(SELECT id, (SELECT first_key {0}) AS first_key, (SELECT second_key {0}) AS second_key,
                (SELECT result_id {0}) AS result_id
         FROM group_members JOIN players ON {1} = player_id WHERE group_id = $3 AND kind <> 'deleted' AND banned = 0)",
      own_best, query.bots ? "owner_id" : "id");
  std::vector<GroupBest> bests;
  for (const storage::Row& row : sql.run(select, {query.leaderboard, query.period, query.group})) {
    if (row.is_null("result_id")) continue;
    bests.push_back(
        {{{row.integer("first_key"), row.integer("second_key")}, row.integer("result_id")}, row.text("id")});
  }
  std::ranges::sort(bests, {}, &GroupBest::position);
  return bests;
}

}  // namespace tickhall::leaderboards
