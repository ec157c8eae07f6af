#include "upkeep/merge.hpp"

#include "accounts/notices.hpp"
#include "accounts/roster.hpp"
#include "library/drafts.hpp"
#include "library/uploads.hpp"

namespace tickhall::upkeep {
namespace {

using storage::Connection;

/// Of two that are equal, the earlier stays.
void pass_on_bests(Connection& sql, const PlayerId& guest, const PlayerId& heir) {
  sql.run(R"(INSERT INTO bests (leaderboard, period, player_id, standing, first_key, second_key, result_id)
             SELECT leaderboard, period, id, players.standing, first_key, second_key, result_id
             FROM bests JOIN players ON id = $2 WHERE player_id = $1
             ON CONFLICT (player_id, leaderboard, period) DO UPDATE
             SET first_key = excluded.first_key, second_key = excluded.second_key, result_id = excluded.result_id
             WHERE (excluded.first_key, excluded.second_key, excluded.result_id)
                 < (bests.first_key, bests.second_key, bests.result_id))",
          {guest, heir});
  sql.run("DELETE FROM bests WHERE player_id = $1", {guest});
}

void pass_on_solutions(Connection& sql, const PlayerId& guest, const PlayerId& heir) {
  sql.run(R"(UPDATE solutions SET player_id = $2 WHERE player_id = $1 AND NOT EXISTS
               (SELECT 1 FROM solutions AS theirs WHERE theirs.player_id = $2 AND theirs.game = solutions.game
                AND theirs.records = solutions.records AND theirs.code_hash = solutions.code_hash))",
          {guest, heir});
  sql.run("DELETE FROM solutions WHERE player_id = $1", {guest});
}

}  // namespace

void merge_guest(Connection& sql, const accounts::LoginId& guest, const PlayerId& account, Moment now) {
  const auto rows = sql.run(R"(UPDATE players SET heir_id = $2
                               WHERE id = (SELECT player_id FROM logins WHERE id = $1) AND standing = 'guest'
                               RETURNING id)",
                            {guest, account});
  if (rows.empty()) return;
  const PlayerId& player = rows[0].text(0);
  pass_on(sql, player, account);
  accounts::post_notice(sql, accounts::NoticeKind::guest_merged, player);
  accounts::delete_player(sql, player, now);
}

bool pass_on(Connection& sql, const PlayerId& guest, const PlayerId& heir) {
  constexpr std::int64_t most_results = 5000;
  pass_on_bests(sql, guest, heir);
  pass_on_solutions(sql, guest, heir);
  library::pass_on_drafts(sql, guest, heir);
  library::pass_on_uploads(sql, guest, heir);
  const auto seats = sql.run(R"(UPDATE seats SET player_id = $2 WHERE player_id = $1 AND $2 NOT IN
                                  (SELECT player_id FROM seats AS all_seats WHERE all_seats.match_id = seats.match_id)
                                RETURNING 1)",
                             {guest, heir});
  const auto results = sql.run(R"(UPDATE results SET player_id = $2 WHERE id IN
                                    (SELECT id FROM results AS own WHERE player_id = $1
                                     AND $2 NOT IN (SELECT player_id FROM results WHERE match_id = own.match_id)
                                     ORDER BY id DESC LIMIT $3)
                                  RETURNING 1)",
                               {guest, heir, most_results});
  return !seats.empty() || !results.empty();
}

}  // namespace tickhall::upkeep
