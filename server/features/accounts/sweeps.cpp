#include "features/accounts/feature.hpp"

#include "features/accounts/logins.hpp"
#include "features/accounts/player_rows.hpp"

namespace tickhall::accounts {
namespace {

using std::chrono::days;
using std::chrono::hours;
using storage::Connection;

// Each of these two posts notices, for which every shard looks through its sockets, so they take few at a time.
Sweep idle_guests() {
  return {days(90),
          R"(SELECT seen_at AS number, id AS text, 1 AS due
             FROM players WHERE kind = 'guest' AND seen_at < $1 AND (seen_at, id) > ($2, $3)
             ORDER BY seen_at, id LIMIT 10)",
          [](Connection& sql, const SweepKey& key, Moment now) {
            // One who is in a tournament's standings stays, and is not looked at again for as long.
            const bool kept = sql.any(R"(UPDATE players SET seen_at = $2 WHERE id = $1 AND EXISTS
                                                    (SELECT 1 FROM entrants WHERE player_id = $1 AND state = 'entered')
                                                  RETURNING 1)",
                                      {key.text, now});
            if (!kept) delete_player(sql, key.text, now);
            return false;
          }};
}

Sweep stale_logins() {
  return {days(180),
          R"(SELECT used_at AS number, id AS text, 1 AS due
             FROM logins WHERE used_at < $1 AND (used_at, id) > ($2, $3) ORDER BY used_at, id LIMIT 10)",
          [](Connection& sql, const SweepKey& key, Moment /*now*/) {
            end_login(sql, key.text);
            return false;
          }};
}

/// What was too much for one transaction, or was stored just after the merge.
Sweep merged_guests(Feature& features) {
  return {hours(0),
          R"(SELECT 0 AS number, id AS text, CASE WHEN heir_id IS NOT NULL AND seen_at <= $1 THEN 1 ELSE 0 END AS due
             FROM players WHERE kind IN ('deleted', 'house') AND (id, 0) > ($3, $2) ORDER BY id LIMIT 200)",
          [&features](Connection& sql, const SweepKey& key, Moment now) {
            const PlayerId& guest = key.text;
            const auto heirs = sql.run("SELECT heir_id FROM players WHERE id = $1", {guest});
            if (features.on_merge(sql, guest, heirs.at(0).text())) return true;
            sql.send("UPDATE players SET heir_id = NULL WHERE id = $1 AND seen_at < $2", {guest, now - hours(1)});
            return false;
          }};
}

/// Finished matches in which only house bots and deleted players sat.
Sweep matches_of_nobody() {
  return {hours(1),
          R"(SELECT own.id AS number, own.player_id AS text, CASE WHEN finished_at < $1 AND NOT EXISTS
               (SELECT 1 FROM results JOIN players ON players.id = player_id
                WHERE match_id = own.match_id AND (kind NOT IN ('deleted', 'house') OR heir_id IS NOT NULL))
               THEN 1 ELSE 0 END AS due
             FROM players AS nobody JOIN results AS own ON own.player_id = nobody.id
             WHERE kind IN ('deleted', 'house')
               AND nobody.id >= $3 AND own.id > CASE WHEN nobody.id = $3 THEN $2 ELSE 0 END
             ORDER BY nobody.id, own.id LIMIT 500)",
          sending("DELETE FROM matches WHERE id = (SELECT match_id FROM results WHERE id = $1)", &SweepKey::number)};
}

/// One who sat in somebody else's match stays as a row, and writes nothing once the rest is gone.
Sweep deleted_players(Feature& features) {
  return {hours(0),
          R"(SELECT 0 AS number, id AS text,
               CASE WHEN kind = 'deleted' AND heir_id IS NULL AND seen_at <= $1 THEN 1 ELSE 0 END AS due
             FROM players WHERE kind IN ('deleted', 'house') AND (id, 0) > ($3, $2) ORDER BY id LIMIT 200)",
          [&features](Connection& sql, const SweepKey& key, Moment /*now*/) {
            if (features.on_deletion(sql, key.text)) return true;
            sql.send(R"(DELETE FROM players WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM results WHERE player_id = $1)
                       AND NOT EXISTS (SELECT 1 FROM seats WHERE player_id = $1)
                       AND NOT EXISTS (SELECT 1 FROM players WHERE heir_id = $1))",
                     {key.text});
            return false;
          }};
}

Sweep read_notices() {
  return {days(1),
          R"(SELECT id AS number, '' AS text, CASE WHEN created_at < $1 THEN 1 ELSE 0 END AS due
             FROM notices WHERE (id, '') > ($2, $3) ORDER BY id LIMIT 500)",
          sending("DELETE FROM notices WHERE id = $1", &SweepKey::number)};
}

}  // namespace

std::vector<Sweep> Accounts::sweeps() {
  return {idle_guests(),
          stale_logins(),
          merged_guests(features),
          matches_of_nobody(),
          deleted_players(features),
          read_notices(),
          old_rows("login_links", "expires_at", "player_id", hours(0))};
}

}  // namespace tickhall::accounts
