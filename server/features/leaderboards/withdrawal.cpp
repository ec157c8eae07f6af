#include "features/leaderboards/withdrawal.hpp"

#include <map>

#include "features/accounts/notices.hpp"
#include "features/accounts/player_rows.hpp"
#include "features/leaderboards/ranking.hpp"
#include "features/leaderboards/standings.hpp"
#include "games/registry.hpp"

namespace tickhall::leaderboards {
namespace {

using storage::Connection;
using storage::Row;

struct Candidate {
  Position position;
  Moment finished_at;
};

/// Offers the player's best remaining result of each period that holds `withdrawn_at`, of those that still have a
/// replay.
void refill(Connection& sql, const Player& player, const games::Game& game, const std::string& records,
            Moment withdrawn_at) {
  const storage::Rows rows = sql.run(
      R"(SELECT results.id, measures, finished_at, barred_from FROM results JOIN matches ON matches.id = match_id
                 WHERE player_id = $1 AND game = $2 AND records = $3 AND seats = 1 AND unranked = ''
                   AND log_expired = 0
                 ORDER BY results.id)",
      {player.id, game.id, records});
  for (const std::string_view by : game.leaderboards) {
    std::map<Period, Candidate> bests;
    for (const Row& row : rows) {
      if (row.text("barred_from") == by) continue;
      const Candidate candidate{{games::sort_key(game, by, parse_measures(row.text("measures"))), row.integer("id")},
                                row.moment("finished_at")};
      for (const Period period : periods) {
        if (period_key(period, candidate.finished_at) != period_key(period, withdrawn_at)) break;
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

void withdraw(Connection& sql, std::int64_t result, Unranked reason) {
  sql.run("UPDATE results SET unranked = $2 WHERE id = $1", {result, name_of(reason)});
  sql.run("DELETE FROM reserves WHERE result_id = $1", {result});
  unlist(sql, result);
}

void unlist(Connection& sql, std::int64_t result) {
  const Row row = sql.row(R"(SELECT game, records, player_id, finished_at
                             FROM results JOIN matches ON matches.id = match_id WHERE results.id = $1)",
                          {result});
  const games::Game& game = games::game_of(row.text("game"));
  const bool removed = sql.any("DELETE FROM bests WHERE result_id = $1 AND leaderboard <> $2 RETURNING 1",
                               {result, standings_key(game.id)});
  if (!removed) return;
  const Player player = accounts::find_player(sql, row.text("player_id")).value();
  refill(sql, player, game, row.text("records"), row.moment("finished_at"));
  note_solve(sql, player.id, game, row.text("records"), result);
  accounts::post_notice(sql, accounts::NoticeKind::player_changed, player.id);
}

}  // namespace tickhall::leaderboards
