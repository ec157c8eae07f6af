#include "features/tournaments/feature.hpp"

#include <iterator>

#include "features/accounts/credentials.hpp"
#include "features/door/visitors.hpp"
#include "features/tournaments/entrants.hpp"
#include "features/tournaments/rounds.hpp"
#include "features/tournaments/tries.hpp"
#include "protocol/json.hpp"

namespace tickhall::tournaments {
namespace {

using storage::Connection;

std::string subject_named(std::string_view game_or_id) {
  return "tournaments/" + std::string(game_or_id);
}

}  // namespace

std::string subject_of(const Tournament& tournament) {
  return subject_named(tournament.closed ? tournament.id : tournament.game->id);
}

bool is_in_tournament(Connection& sql, const PlayerId& player) {
  return sql.any(R"(SELECT 1 FROM entrants JOIN tournaments ON id = tournament_id
                    WHERE player_id = $1 AND state = 'entered' AND starts_at <= $2 AND ends_at > $2
                    UNION ALL SELECT 1 FROM group_members JOIN tournaments USING (group_id)
                    WHERE player_id = $1 AND starts_at <= $2 AND ends_at > $2 LIMIT 1)",
                 {player, current_moment()});
}

void Tournaments::announce(const Tournament& tournament) {
  changes.announce(subject_of(tournament));
}

Caller Tournaments::caller_of(const http::Request& request) {
  if (door::is_from_projector(request, database)) return {PlayerId(door::any_projector)};
  const std::optional<Login> login = login_if_any(request, players);
  return {login ? login->player.id : ""};
}

http::Response Tournaments::answer_with(unsigned status, const TournamentId& id, const PlayerId& player) {
  const Caller caller{player};
  const Json described = database.read([&](Connection& sql) {
    const Tournament tournament = read_tournament(sql, id);
    return describe_tournament(sql, tournament, caller, tables.recent(sql, tournament).get());
  });
  return http::json_response(status, {{"tournament", described}, {"now", exact_time(caller.now)}});
}

std::vector<http::Route> Tournaments::routes() {
  return all_routes_of(*this, host_routes, entrant_routes, list_routes, standings_routes, sheet_routes);
}

std::vector<std::string> Tournaments::kept_logs() {
  return {"EXISTS (SELECT 1 FROM tournament_tries WHERE match_id = matches.id)",
          "EXISTS (SELECT 1 FROM tournaments WHERE purpose = 'tournament' AND tournaments.id = purpose_id)"};
}

void Tournaments::on_start(Connection& sql, const matches::Header& header, Moment started_at) {
  note_try(sql, header, started_at);
}

void Tournaments::on_result(Connection& sql, const archive::NewResult& stored) {
  (stored.result.seats.size() == 1 ? note_end_of_try : note_end_of_round)(sql, stored);
}

void Tournaments::after_result(const Result& result) {
  changes.announce(subject_named(result.game));
}

bool Tournaments::on_merge(Connection& sql, const PlayerId& guest, const PlayerId& account) {
  const bool entered = sql.any(
      "UPDATE tournaments SET stale = 1 WHERE id IN (SELECT tournament_id FROM entrants WHERE player_id = $1) "
      "RETURNING 1",
      {guest});
  if (!entered) return false;
  pass_on_entries(sql, guest, account);
  pass_on_tries(sql, guest, account);
  pass_on_rounds(sql, guest, account);
  return false;
}

/// What they host stays for its entrants.
bool Tournaments::on_deletion(Connection& sql, const PlayerId& player) {
  sql.send("DELETE FROM tournament_tries WHERE player_id = $1", {player});
  sql.send("UPDATE round_seats SET player_id = NULL WHERE player_id = $1", {player});
  sql.send("DELETE FROM entrants WHERE player_id = $1", {player});
  sql.send("UPDATE tournaments SET host_id = NULL, request_key = NULL, weekly = 0 WHERE host_id = $1", {player});
  return false;
}

/// Its cursor is how many it has given.
std::string Tournaments::on_export(Connection& sql, const PlayerId& player, std::string_view cursor, Json& part) {
  constexpr std::int64_t most = 200;
  const std::int64_t given = number_in_export_cursor(cursor);
  const storage::Rows rows = sql.run(R"(
      SELECT id, name, CASE WHEN host_id = $1 THEN 1 ELSE 0 END AS hosted, state, place
      FROM tournaments LEFT JOIN entrants ON tournament_id = id AND player_id = $1
      WHERE id IN (SELECT id FROM tournaments WHERE host_id = $1
                   UNION SELECT tournament_id FROM entrants WHERE player_id = $1)
      ORDER BY starts_at, id LIMIT $2 OFFSET $3)",
                                     {player, most, given});
  std::vector<storage::Parameter> keys;
  for (const storage::Row& row : rows) keys.insert(keys.end(), {player, row.text("id")});
  const std::vector<storage::Rows> tries = sql.run_for_each(
      R"(SELECT match_id, started_at FROM tournament_tries WHERE player_id = $1 AND tournament_id = $2
         UNION ALL SELECT match_id, seated_at FROM round_seats WHERE player_id = $1 AND tournament_id = $2 ORDER BY 2)",
      2, keys);
  for (std::size_t next = 0; const storage::Row& row : rows) {
    Json own = {{"id", row.text("id")}, {"name", row.text("name")}, {"hosted", row.flag("hosted")}};
    if (!row.is_null("state")) own["state"] = row.text("state");
    if (!row.is_null("place")) own["place"] = row.integer("place");
    for (const storage::Row& match : tries.at(next++)) own["matches"].push_back(match.text("match_id"));
    part["tournaments"].push_back(std::move(own));
  }
  return std::ssize(rows) < most ? "" : std::to_string(given + most);
}

}  // namespace tickhall::tournaments
