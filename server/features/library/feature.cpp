#include "features/library/feature.hpp"

#include "features/library/drafts.hpp"
#include "features/library/solutions.hpp"
#include "features/library/uploads.hpp"
#include "protocol/messages/library.hpp"
#include "protocol/refusal.hpp"

namespace tickhall::library {
namespace {

using storage::Connection;

/// A file's levels stay or go together, or a player who is half way through it would lose the rest.
Sweep idle_levels() {
  return {unowned_level_lifetime,
          R"(SELECT added_at AS number, '' AS text, min(CASE
               WHEN EXISTS (SELECT 1 FROM upload_levels WHERE game = levels.game AND variant = levels.variant)
                 OR EXISTS (SELECT 1 FROM matches WHERE variant LIKE 'own-%' AND variant = levels.variant)
                 OR EXISTS (SELECT 1 FROM drafts WHERE variant LIKE 'own-%' AND variant = levels.variant)
                 OR EXISTS (SELECT 1 FROM catalogue WHERE game = levels.game AND variant = levels.variant
                            AND state <> 'withdrawn')
                 OR EXISTS (SELECT 1 FROM tournament_variants WHERE variant = levels.variant)
               THEN 0 ELSE 1 END) AS due
             FROM levels WHERE collection_id IS NULL AND added_at < $1 AND (added_at, '') > ($2, $3)
             GROUP BY added_at ORDER BY added_at LIMIT 5)",
          sending("DELETE FROM levels WHERE collection_id IS NULL AND added_at = $1", &SweepKey::number)};
}

void pass_on_solutions(Connection& sql, const PlayerId& guest, const PlayerId& account) {
  sql.send(R"(UPDATE solutions SET player_id = $2 WHERE player_id = $1 AND NOT EXISTS
               (SELECT 1 FROM solutions AS theirs WHERE theirs.player_id = $2 AND theirs.game = solutions.game
                AND theirs.records = solutions.records AND theirs.code_hash = solutions.code_hash))",
           {guest, account});
  sql.send("DELETE FROM solutions WHERE player_id = $1", {guest});
}

}  // namespace

std::vector<http::Route> Library::routes() {
  return all_routes_of(*this, game_routes, level_routes, draft_routes);
}

std::vector<Sweep> Library::sweeps() {
  return {idle_levels()};
}

void Library::on_result(storage::Connection& sql, const archive::NewResult& stored) {
  const Result& result = stored.result;
  for (SeatIndex seat = 0; seat < result.seats.size(); ++seat) {
    const std::string& solution = stored.outcome.seats[seat].solution;
    if (solution.empty()) continue;
    add_solution(sql, {result.seats[seat].player.id, result.game, result.records}, solution, stored.ids[seat]);
  }
}

bool Library::on_merge(storage::Connection& sql, const PlayerId& guest, const PlayerId& account) {
  pass_on_solutions(sql, guest, account);
  const bool drafts_fit = pass_on_drafts(sql, guest, account);
  const bool uploads_fit = pass_on_uploads(sql, guest, account);
  // What was saved just after the merge comes by a sweep, when it is too late to refuse.
  if (!(drafts_fit && uploads_fit) && sql.any("SELECT 1 FROM players WHERE id = $1 AND kind = 'guest'", {guest})) {
    throw Refusal(errors::too_many_uploads, messages::no_room_for_guest());
  }
  return false;
}

bool Library::on_deletion(storage::Connection& sql, const PlayerId& player) {
  sql.send("DELETE FROM solutions WHERE player_id = $1", {player});
  sql.send("DELETE FROM drafts WHERE player_id = $1", {player});
  return remove_an_upload(sql, player);
}

}  // namespace tickhall::library
