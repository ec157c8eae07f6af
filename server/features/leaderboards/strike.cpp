#include "features/leaderboards/strike.hpp"

#include <map>

#include "features/accounts/notices.hpp"
#include "features/accounts/player_rows.hpp"
#include "features/leaderboards/ranking.hpp"
#include "games/registry.hpp"
#include "protocol/messages/leaderboards.hpp"

namespace tickhall::leaderboards {
namespace {

using storage::Connection;
using storage::Row;

struct Candidate {
  Position position;
  Moment finished_at;
};

/// Offers the player's best remaining result of each period that holds `struck_at`.
void refill(Connection& sql, const Player& player, const games::Game& game, const std::string& records,
            Moment struck_at) {
  const storage::Rows rows =
      sql.run(R"(SELECT results.id, measures, finished_at FROM results JOIN matches ON matches.id = match_id
                 WHERE player_id = $1 AND game = $2 AND records = $3 AND seats = 1 AND unranked = ''
                 ORDER BY results.id)",
              {player.id, game.id, records});
  for (const std::string_view by : game.leaderboards) {
    std::map<Period, Candidate> bests;
    for (const Row& row : rows) {
      const Candidate candidate{{games::sort_key(game, by, parse_measures(row.text("measures"))), row.integer("id")},
                                row.moment("finished_at")};
      for (const Period period : periods) {
        if (period_key(period, candidate.finished_at) != period_key(period, struck_at)) break;
        Candidate& best = bests.try_emplace(period, candidate).first->second;
        if (candidate.position.key < best.position.key) best = candidate;
      }
    }
    // The widest period comes first, so an equal result of a narrower one cannot displace an earlier.
    for (const auto& [period, best] : bests) {
      offer_best(sql, leaderboard_key(game.id, records, by), player, best.position, best.finished_at);
    }
  }
}

}  // namespace

Player strike(Connection& sql, const MatchId& match) {
  const auto rows = sql.run(R"(SELECT game, records, seats, results.id, player_id, unranked, finished_at
                               FROM matches LEFT JOIN results ON match_id = matches.id WHERE matches.id = $1)",
                            {match});
  if (rows.empty()) throw unknown_match(match);
  const Row& row = rows[0];
  if (row.is_null("id")) throw Refusal(errors::match_not_over, messages::no_result_to_strike());
  if (row.integer("seats") != 1 || (!row.text("unranked").empty() && row.text("unranked") != "struck")) {
    throw Refusal(errors::bad_request, messages::cannot_strike());
  }
  Player player = accounts::find_player(sql, row.text("player_id")).value();
  sql.run("UPDATE results SET unranked = 'struck' WHERE id = $1", {row.integer("id")});
  sql.run("DELETE FROM bests WHERE result_id = $1", {row.integer("id")});
  refill(sql, player, games::game_of(row.text("game")), row.text("records"), row.moment("finished_at"));
  accounts::post_notice(sql, accounts::NoticeKind::player_changed, player.id);
  return player;
}

}  // namespace tickhall::leaderboards
