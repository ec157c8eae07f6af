#include "upkeep/sweeps.hpp"

#include <array>

#include "accounts/logins.hpp"
#include "accounts/roster.hpp"
#include "library/uploads.hpp"
#include "upkeep/merge.hpp"

namespace tickhall::upkeep {
namespace {

using std::chrono::days;
using std::chrono::hours;
using storage::Connection;

// Each of these two posts notices, for which every shard looks through its sockets, so they take few at a time.

constexpr Sweep idle_guests{
    days(90),
    R"(SELECT seen_at, id, 1 FROM players WHERE kind = 'guest' AND seen_at < $1 AND (seen_at, id) > ($2, $3)
       ORDER BY seen_at, id LIMIT 10)",
    [](Connection& sql, const Expiring& row) {
      accounts::delete_player(sql, row.key.text, row.now);
      return false;
    }};

constexpr Sweep stale_logins{
    days(180),
    "SELECT used_at, id, 1 FROM logins WHERE used_at < $1 AND (used_at, id) > ($2, $3) ORDER BY used_at, id LIMIT 10",
    [](Connection& sql, const Expiring& row) {
      accounts::end_login(sql, row.key.text);
      return false;
    }};

/// What was too much for one transaction, or was stored just after the merge.
constexpr Sweep merged_guests{
    hours(0),
    R"(SELECT 0, id, CASE WHEN heir_id IS NOT NULL AND seen_at <= $1 THEN 1 ELSE 0 END FROM players
       WHERE kind IN ('deleted', 'house') AND (id, 0) > ($3, $2) ORDER BY id LIMIT 200)",
    [](Connection& sql, const Expiring& row) {
      const PlayerId& guest = row.key.text;
      const auto heirs = sql.run("SELECT heir_id FROM players WHERE id = $1", {guest});
      if (pass_on(sql, guest, heirs.at(0).text(0))) return true;
      sql.run("UPDATE players SET heir_id = NULL WHERE id = $1 AND seen_at < $2",
              {guest, to_unix_ms(row.now - hours(1))});
      return false;
    }};

/// Finished matches in which only house bots and deleted players sat.
constexpr Sweep matches_of_nobody{
    hours(1),
    R"(SELECT own.id, own.player_id, CASE WHEN finished_at < $1 AND NOT EXISTS
         (SELECT 1 FROM results JOIN players ON players.id = player_id
          WHERE match_id = own.match_id AND (kind NOT IN ('deleted', 'house') OR heir_id IS NOT NULL))
         THEN 1 ELSE 0 END
       FROM players AS nobody JOIN results AS own ON own.player_id = nobody.id
       WHERE kind IN ('deleted', 'house') AND nobody.id >= $3 AND own.id > CASE WHEN nobody.id = $3 THEN $2 ELSE 0 END
       ORDER BY nobody.id, own.id LIMIT 500)",
    [](Connection& sql, const Expiring& row) {
      sql.run("DELETE FROM matches WHERE id = (SELECT match_id FROM results WHERE id = $1)", {row.key.number});
      return false;
    }};

bool clear_deleted_player(Connection& sql, const Expiring& row) {
  constexpr std::int64_t most_seats_at_once = 100;
  const PlayerId& player = row.key.text;
  sql.run("DELETE FROM drafts WHERE player_id = $1", {player});
  if (library::remove_an_upload(sql, player)) return true;
  for (const storage::Row& seat :
       sql.run("SELECT match_id FROM seats WHERE player_id = $1 LIMIT $2", {player, most_seats_at_once})) {
    row.abandoned->push_back({seat.text(0), player});
  }
  sql.run("DELETE FROM solutions WHERE player_id = $1", {player});
  sql.run("DELETE FROM bests WHERE player_id = $1", {player});
  sql.run("DELETE FROM ratings WHERE player_id = $1", {player});
  sql.run(R"(DELETE FROM players WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM results WHERE player_id = $1)
             AND NOT EXISTS (SELECT 1 FROM seats WHERE player_id = $1)
             AND NOT EXISTS (SELECT 1 FROM players WHERE heir_id = $1))",
          {player});
  return false;
}

/// One who sat in somebody else's match stays as a row, and writes nothing once the rest is gone.
constexpr Sweep deleted_players{
    hours(0),
    R"(SELECT 0, id, CASE WHEN kind = 'deleted' AND heir_id IS NULL AND seen_at <= $1 THEN 1 ELSE 0 END FROM players
       WHERE kind IN ('deleted', 'house') AND (id, 0) > ($3, $2) ORDER BY id LIMIT 200)",
    clear_deleted_player};

/// By then both the day and the week of the result are over. A daily challenge's board is of all time, so it stays.
constexpr Sweep past_bests{
    days(8),
    R"(SELECT result_id, period, CASE WHEN finished_at < $1 THEN 1 ELSE 0 END FROM bests JOIN results ON id = result_id
       WHERE period <> 'all' AND (result_id, period) > ($2, $3) ORDER BY result_id, period LIMIT 500)",
    [](Connection& sql, const Expiring& row) {
      sql.run("DELETE FROM bests WHERE result_id = $1 AND period = $2", {row.key.number, row.key.text});
      return false;
    }};

/// Ratings are among the bests.
constexpr Sweep idle_logs{days(30),
                          R"(SELECT saved_at, id, CASE WHEN EXISTS (SELECT 1 FROM results WHERE match_id = matches.id)
         AND NOT EXISTS (SELECT 1 FROM results JOIN bests ON result_id = results.id WHERE match_id = matches.id)
         AND NOT EXISTS (SELECT 1 FROM results JOIN solutions ON result_id = results.id WHERE match_id = matches.id)
         THEN 1 ELSE 0 END
       FROM matches WHERE log_expired = 0 AND saved_at < $1 AND (saved_at, id) > ($2, $3)
       ORDER BY saved_at, id LIMIT 500)",
                          [](Connection& sql, const Expiring& row) {
                            sql.run("UPDATE matches SET log_expired = 1 WHERE id = $1", {row.key.text});
                            sql.run("DELETE FROM logs WHERE match_id = $1", {row.key.text});
                            return false;
                          }};

/// A file's levels stay or go together, or a player who is half way through it would lose the rest.
constexpr Sweep idle_levels{library::unowned_level_lifetime,
                            R"(SELECT added_at, '', min(CASE
         WHEN EXISTS (SELECT 1 FROM upload_levels WHERE game = levels.game AND variant = levels.variant)
           OR EXISTS (SELECT 1 FROM matches WHERE variant LIKE 'own-%' AND variant = levels.variant)
           OR EXISTS (SELECT 1 FROM drafts WHERE variant LIKE 'own-%' AND variant = levels.variant) THEN 0 ELSE 1 END)
       FROM levels WHERE collection_id IS NULL AND added_at < $1 AND (added_at, '') > ($2, $3)
       GROUP BY added_at ORDER BY added_at LIMIT 5)",
                            [](Connection& sql, const Expiring& row) {
                              sql.run("DELETE FROM levels WHERE collection_id IS NULL AND added_at = $1",
                                      {row.key.number});
                              return false;
                            }};

constexpr Sweep read_notices{
    days(1),
    R"(SELECT id, '', CASE WHEN created_at < $1 THEN 1 ELSE 0 END FROM notices WHERE (id, '') > ($2, $3)
       ORDER BY id LIMIT 500)",
    [](Connection& sql, const Expiring& row) {
      sql.run("DELETE FROM notices WHERE id = $1", {row.key.number});
      return false;
    }};

}  // namespace

std::span<const Sweep> all_sweeps() {
  // Each may leave work for those after it.
  static constexpr std::array sweeps{idle_guests, stale_logins, merged_guests, matches_of_nobody, deleted_players,
                                     past_bests,  idle_logs,    idle_levels,   read_notices};
  return sweeps;
}

}  // namespace tickhall::upkeep
