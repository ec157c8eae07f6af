#include "features/lobbies/feature.hpp"

#include "features/accounts/credentials.hpp"
#include "features/lobbies/gatherings.hpp"
#include "features/lobbies/lobby_codes.hpp"
#include "http/lan.hpp"
#include "protocol/json.hpp"

namespace tickhall::lobbies {
namespace {

using namespace http;
using storage::Connection;

Response find_lobby(Lobbies& feature, const Request& request) {
  // Counted as wrong until it is found, so that codes cannot be tried one after another.
  Attempt attempt(request);
  attempt.count(feature.wrong_codes);
  const MatchId match =
      feature.database.read([&](Connection& sql) { return match_with_code(sql, request.parameters.at(0)); });
  attempt.forgive();
  return json_response(200, {{"match", match}});
}

Response show_rematch(Lobbies& feature, const Request& request) {
  const Login login = login_of(request, feature.players);
  const std::optional<Rematch> rematch = feature.database.read(
      [&](Connection& sql) { return rematch_of(sql, request.parameters.at(0), login.player.id, current_moment()); });
  if (!rematch) {
    const storage::Rows round = feature.database.read([&](Connection& sql) {
      return sql.run("SELECT tournament_id FROM round_seats WHERE match_id = $1 AND player_id = $2",
                     {request.parameters.at(0), login.player.id});
    });
    Json none = {{"rematch", nullptr}};
    if (!round.empty()) none["tournament"] = round[0].text();
    return json_response(200, none);
  }
  Json body = {{"match", rematch->match}, {"players", rematch->players}, {"begun", rematch->begun}};
  if (rematch->taken > std::ssize(rematch->players)) body["taken"] = rematch->taken;
  return json_response(200, {{"rematch", body}});
}

Response show_address(Lobbies& feature, const Request& request) {
  Json body = Json::object();
  if (feature.settings.public_origin) body["public_url"] = *feature.settings.public_origin;
  // The layout of a private network is nobody else's business.
  if (is_from_this_machine(request)) body["lan_urls"] = lan_urls(feature.settings, interface_addresses());
  return json_response(200, body);
}

}  // namespace

Lobbies::Lobbies(storage::Database& database, accounts::Players& players, const http::Settings& settings,
                 const MatchStarter::Services& services, sockets::SocketHandlers& sockets)
    : database(database), players(players), settings(settings), starter(services) {
  for (sockets::SocketHandler& handler : sockets) handler.set_start_handler(starter);
}

std::vector<Chore> Lobbies::chores() {
  return {{"remove expired lobbies", Chore::Who::the_leader, std::chrono::seconds(60),
           [this] { database.write(expire_lobbies); }}};
}

bool Lobbies::on_merge(Connection& sql, const PlayerId& guest, const PlayerId& account) {
  sql.send("UPDATE matches SET host_id = $2 WHERE host_id = $1", {guest, account});
  sql.send(R"(INSERT INTO removed_players (match_id, player_id)
              SELECT match_id, $2 FROM removed_players WHERE player_id = $1 ON CONFLICT DO NOTHING)",
           {guest, account});
  return false;
}

bool Lobbies::on_deletion(Connection& sql, const PlayerId& player) {
  sql.send("UPDATE matches SET host_id = NULL WHERE host_id = $1", {player});
  sql.send("DELETE FROM removed_players WHERE player_id = $1", {player});
  return false;
}

/// Its cursor is how many it has given.
std::string Lobbies::on_export(Connection& sql, const PlayerId& player, std::string_view cursor, Json& part) {
  constexpr std::int64_t most_matches = 5000;
  const std::int64_t given = number_in_export_cursor(cursor);
  const storage::Rows rows = sql.run(R"(SELECT 'hosted' AS list, id FROM matches WHERE host_id = $1
                                        UNION ALL SELECT 'removed_from', match_id FROM removed_players
                                                  WHERE player_id = $1
                                        ORDER BY 1, 2 LIMIT $2 OFFSET $3)",
                                     {player, most_matches, given});
  for (const storage::Row& row : rows) part[row.text("list")].push_back(row.text("id"));
  return std::ssize(rows) < most_matches ? "" : std::to_string(given + most_matches);
}

std::vector<Route> Lobbies::routes() {
  return {
      {"GET", "/lobbies/{code}", Pool::lookups, with(*this, find_lobby)},
      {"GET", "/matches/{id}/rematch", Pool::lookups, with(*this, show_rematch)},
      {"GET", "/address", Pool::lookups, with(*this, show_address)},
  };
}

}  // namespace tickhall::lobbies
