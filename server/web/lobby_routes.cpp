#include "archive/daily.hpp"
#include "archive/gatherings.hpp"
#include "archive/lobby_codes.hpp"
#include "games/registry.hpp"
#include "protocol/json.hpp"
#include "web/credentials.hpp"
#include "web/lan.hpp"
#include "web/router.hpp"

namespace tickhall::web {
namespace {

using storage::Connection;

Response find_lobby(Site& site, const Request& request) {
  // Counted as wrong until it is found, so that codes cannot be tried one after another.
  Attempt attempt(site.settings, request);
  attempt.count(site.limits.wrong_codes);
  const MatchId match =
      site.database.read([&](Connection& sql) { return archive::match_with_code(sql, request.parameters.at(0)); });
  attempt.forgive();
  return json_response(200, {{"match", match}});
}

Response show_rematch(Site& site, const Request& request) {
  const accounts::Login login = login_of(request, site.players);
  const std::optional<archive::Rematch> rematch = site.database.read([&](Connection& sql) {
    return archive::rematch_of(sql, request.parameters.at(0), login.player.id, current_moment());
  });
  if (!rematch) return json_response(200, {{"rematch", nullptr}});
  return json_response(
      200, {{"rematch", {{"match", rematch->match}, {"players", rematch->players}, {"begun", rematch->begun}}}});
}

Response show_daily(Site& site, const Request& request) {
  const std::optional<accounts::Login> login = login_if_any(request, site.players);
  const Moment now = current_moment();
  const std::string day = archive::day_of(now);
  Json challenges = Json::array();
  for (const games::Game& game : games::all_games()) {
    if (!game.daily) continue;
    Json& challenge =
        challenges.emplace_back(Json{{"game", game.id}, {"setup", Json::parse(game.daily->setup)}, {"try", nullptr}});
    if (!login) continue;
    const auto own =
        site.database.read([&](Connection& sql) { return archive::try_of(sql, login->player.id, game.id, day); });
    if (own) challenge["try"] = {{"match", own->match}, {"over", own->over}};
  }
  const auto midnight = std::chrono::floor<std::chrono::days>(now) + std::chrono::days(1);
  return json_response(200, {{"day", day},
                             {"seconds_left", std::chrono::ceil<std::chrono::seconds>(midnight - now).count()},
                             {"challenges", challenges}});
}

Response show_address(Site& site, const Request& request) {
  Json body = Json::object();
  if (site.settings.public_origin) body["public_url"] = *site.settings.public_origin;
  // The layout of a private network is nobody else's business.
  if (is_from_this_machine(request)) body["lan_urls"] = lan_urls(site.settings, interface_addresses());
  return json_response(200, body);
}

}  // namespace

std::vector<Route> lobby_routes() {
  return {
      {"GET", "/lobbies/{code}", &Pools::reads, find_lobby},
      {"GET", "/matches/{id}/rematch", &Pools::reads, show_rematch},
      {"GET", "/daily", &Pools::reads, show_daily},
      {"GET", "/address", &Pools::reads, show_address},
  };
}

}  // namespace tickhall::web
