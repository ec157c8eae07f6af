#include "features/tournaments/tries.hpp"

#include <string>

#include "games/registry.hpp"

namespace tickhall::tournaments {
namespace {

using storage::Connection;

/// Ends a statement's conditions with one for a row of `tournament_tries` that is within the limit on tries.
std::string and_within_limit(std::string_view statement) {
  return std::string(statement) + R"( EXISTS (
    SELECT 1 FROM tournaments WHERE id = tournament_tries.tournament_id AND (tries IS NULL OR tries > (
      SELECT count(*) FROM tournament_tries AS earlier
      WHERE earlier.player_id = tournament_tries.player_id AND earlier.tournament_id = tournament_tries.tournament_id
        AND earlier.position = tournament_tries.position
        AND (earlier.started_at, earlier.match_id) < (tournament_tries.started_at, tournament_tries.match_id)))))";
}

}  // namespace

void note_try(Connection& sql, const matches::Header& header, Moment started_at) {
  sql.send(R"(INSERT INTO tournament_tries (match_id, tournament_id, player_id, position, started_at)
              SELECT $1, id, entrants.player_id, position, $5
              FROM entrants CROSS JOIN tournaments CROSS JOIN tournament_variants AS variants
              WHERE entrants.player_id = (SELECT coalesce(heir_id, id) FROM players WHERE id = $2)
                AND id = entrants.tournament_id AND variants.tournament_id = id
                AND state = 'entered' AND format = 'best' AND game = $3 AND variant = $4
                AND $5 >= entered_at AND $5 >= starts_at AND $5 < ends_at
                AND (group_id IS NULL OR EXISTS (SELECT 1 FROM group_members AS members
                       WHERE members.group_id = tournaments.group_id AND members.player_id =
                         (SELECT coalesce(owner_id, players.id) FROM players WHERE players.id = entrants.player_id)))
              ON CONFLICT DO NOTHING)",
           {header.id, header.players.at(0).id, header.game, header.variant, started_at});
}

void note_end_of_try(Connection& sql, const archive::NewResult& stored) {
  const Result& result = stored.result;
  sql.send("UPDATE tournament_tries SET result_id = $2 WHERE match_id = $1", {result.match, stored.ids.at(0)});
  const Measures& measures = result.seats.at(0).measures;
  if (measures.empty()) return;
  const games::Game& game = games::game_of(result.game);
  const std::string_view by = game.measures.front().id;
  const auto [first, second] = games::sort_key(game, by, measures);
  // A run is stopped at the end, so its score counts whenever that has happened.
  static const std::string count_it = and_within_limit(R"(
      UPDATE tournament_tries SET
        first_key = (SELECT CASE WHEN ranked_by = $2 THEN $3 ELSE $4 END FROM tournaments WHERE id = tournament_id),
        second_key = (SELECT CASE WHEN ranked_by = $2 THEN $4 ELSE $3 END FROM tournaments WHERE id = tournament_id)
      WHERE match_id = $1 AND $5 <= (SELECT CASE WHEN $6 = 1 THEN coalesce(closed_at, $5) ELSE ends_at + $7 END
                                     FROM tournaments WHERE id = tournament_id) AND)");
  sql.send(count_it, {result.match, by, first, second, stored.finished_at, has_scores(game), grace.count()});
  // It may have waited through a stop of its server.
  sql.send(R"(UPDATE tournaments SET stale = 1 WHERE closed_at IS NOT NULL
              AND id IN (SELECT tournament_id FROM tournament_tries WHERE match_id = $1 AND first_key IS NOT NULL))",
           {result.match});
}

storage::Rows unfinished_tries(Connection& sql, const TournamentId& tournament) {
  static const std::string select = and_within_limit(R"(
      SELECT match_id, player_id FROM tournament_tries WHERE tournament_id = $1 AND result_id IS NULL
        AND EXISTS (SELECT 1 FROM entrants WHERE tournament_id = $1 AND player_id = tournament_tries.player_id
                      AND state = 'entered') AND)");
  return sql.run(select, {tournament});
}

void pass_on_tries(Connection& sql, const PlayerId& guest, const PlayerId& account) {
  sql.send("UPDATE tournament_tries SET player_id = $2 WHERE player_id = $1", {guest, account});
  sql.send(
      and_within_limit("UPDATE tournament_tries SET first_key = NULL, second_key = NULL WHERE player_id = $1 AND NOT"),
      {account});
}

}  // namespace tickhall::tournaments
