#include "features/leaderboards/strike.hpp"

#include "features/accounts/player_rows.hpp"
#include "features/leaderboards/withdrawal.hpp"
#include "protocol/messages/leaderboards.hpp"
#include "protocol/refusal.hpp"

namespace tickhall::leaderboards {

using storage::Connection;
using storage::Row;

Player strike(Connection& sql, const MatchId& match) {
  const auto rows = sql.run(R"(SELECT seats, results.id, player_id, unranked
                               FROM matches LEFT JOIN results ON match_id = matches.id WHERE matches.id = $1)",
                            {match});
  if (rows.empty()) throw unknown_match(match);
  const Row& row = rows[0];
  if (row.is_null("id")) throw Refusal(errors::match_not_over, messages::no_result_to_strike());
  if (row.integer("seats") != 1 || (!row.text("unranked").empty() && row.text("unranked") != "struck")) {
    throw Refusal(errors::bad_request, messages::cannot_strike());
  }
  withdraw(sql, row.integer("id"), Unranked::struck);
  return accounts::find_player(sql, row.text("player_id")).value();
}

}  // namespace tickhall::leaderboards
