#include "games/registry.hpp"
#include "library/solutions.hpp"
#include "matches/replay.hpp"
#include "protocol/json.hpp"
#include "web/credentials.hpp"
#include "web/router.hpp"

namespace tickhall::web {
namespace {

constexpr std::size_t longest_live_list = 100;

Json describe(const matches::LiveMatch& match) {
  Json measures = Json::array();
  for (const games::SeatOutcome& seat : match.standing.seats) measures.push_back(seat.measures);
  return {{"id", match.id},           {"game", match.game},   {"variant", match.variant},
          {"players", match.players}, {"measures", measures}, {"spectators", match.spectators}};
}

Json describe(const archive::UnfinishedMatch& match) {
  return {{"id", match.id}, {"game", match.game}, {"variant", match.variant}};
}

Response list_of(const char* name, const auto& items) {
  Json list = Json::array();
  for (const auto& item : items) list.push_back(describe(item));
  return json_response(200, {{name, list}});
}

Response list_live_matches(Site& site, const Request& request) {
  if (query(request, "state").value_or("live") != "live") {
    throw Refusal(errors::bad_request, "\"state\" can only be live.");
  }
  const std::optional<std::string> game = query(request, "game");
  return list_of("matches",
                 site.hall->live_matches(game ? std::string(games::game_of(*game).id) : "", longest_live_list));
}

Response list_own_matches(Site& site, const Request& request) {
  return list_of("matches", site.archive.unfinished_matches_of(login_of(request, site.players).player.id));
}

void guard_spoilers(Site& site, const Request& request, const matches::Header& match) {
  if (!games::game_of(match.game).spoilers) return;
  const std::optional<accounts::Login> login = login_if_any(request, site.players);
  const bool solved = login && site.database.read([&](storage::Connection& sql) {
    return library::has_solved(sql, {login->player.id, match.game, match.records});
  });
  if (!solved) throw Refusal(errors::spoiler, "This replay opens once you have solved its level.");
}

Response show_replay(Site& site, const Request& request) {
  const MatchId& id = request.parameters.at(0);
  const std::optional<matches::StoredMatch> match = site.archive.find(id);
  if (!match) throw unknown_match(id);
  guard_spoilers(site, request, match->header);
  if (!match->result) throw Refusal(errors::match_not_over, "A match has a replay once it is over.");
  return json_text_response(200, matches::write_replay(match->header, site.archive.log_of(id), *match->result));
}

}  // namespace

std::vector<Route> match_routes() {
  return {
      {"GET", "/matches", &Pools::reads, list_live_matches},
      {"GET", "/matches/{id}/replay", &Pools::replays, show_replay, &AddressLimits::replays},
      {"GET", "/me/matches", &Pools::reads, list_own_matches},
  };
}

}  // namespace tickhall::web
