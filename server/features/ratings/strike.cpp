#include "features/ratings/strike.hpp"

#include <algorithm>

#include "archive/players.hpp"
#include "features/accounts/notices.hpp"
#include "features/leaderboards/strike.hpp"
#include "features/ratings/changes.hpp"
#include "protocol/messages/leaderboards.hpp"
#include "protocol/refusal.hpp"

namespace tickhall::ratings {

std::vector<Player> strike(storage::Connection& sql, const MatchId& match) {
  const storage::Rows seats = sql.run(R"(SELECT players.id, name, kind, look, unranked,
                                           (SELECT count(*) FROM round_seats WHERE match_id = $1 AND seat = results.seat
                                              AND points > 0) AS won_points
                                         FROM results JOIN players ON players.id = player_id
                                         WHERE match_id = $1 ORDER BY seat)",
                                      {match});
  if (seats.size() < 2) return {leaderboards::strike(sql, match)};
  const auto can_be_struck = [](const storage::Row& seat) {
    // A tournament's round that is won by default is unranked, and still gives points.
    return seat.integer("won_points") > 0 || seat.text("unranked").empty() ||
           seat.text("unranked") == name_of(Unranked::struck);
  };
  if (std::ranges::none_of(seats, can_be_struck)) throw Refusal(errors::bad_request, messages::cannot_strike());
  unrate(sql, match);
  // A seat that went too fast was placed last for it, and its replay verifies only with that reason.
  sql.send("UPDATE results SET unranked = 'struck' WHERE match_id = $1 AND unranked <> 'pace'", {match});
  accounts::post_notice(sql, accounts::NoticeKind::player_changed, seats[0].text("id"));
  return archive::read_players(seats);
}

}  // namespace tickhall::ratings
