#include "features/library/levels.hpp"
#include "features/shown/feature.hpp"
#include "features/shown/levels.hpp"
#include "features/shown/replays.hpp"
#include "features/shown/seals.hpp"
#include "games/registry.hpp"
#include "protocol/json.hpp"

namespace tickhall::shown {
namespace {

using namespace http;
using storage::Connection;

Response show_level(Shown& feature, const Request& request) {
  const games::Game& game = games::game_of(request.parameters.at(0));
  const PlayerId player = login_of(request, feature.players).player.id;
  const ShownLevel level = feature.database.read([&](Connection& sql) {
    const games::Variant variant = library::variant_of(sql, game, request.parameters.at(1));
    return shown_level(sql, {player, game.id, games::records_of(variant)});
  });
  return json_response(200, {{"hints", level.hints}, {"to_beat", level.to_beat}});
}

bool watching_costs(Connection& sql, const std::optional<Login>& login, const matches::Header& match) {
  if (!login) return true;
  const PlayerId& player = login->player.id;
  return !has_seat(match, player) &&
         !sql.any("SELECT 1 FROM onlookers WHERE match_id = $1 AND player_id = $2", {match.id, player});
}

Response show_cost(Shown& feature, const Request& request) {
  const MatchId& id = request.parameters.at(0);
  const std::optional<Login> login = login_if_any(request, feature.players);
  const std::optional<matches::StoredMatch> match = feature.archive.find(id);
  if (!match) throw unknown_match(id);
  const matches::Header& header = match->header;
  Json cost = {{"game", header.game}, {"watch", false}, {"replay", nullptr}};
  if (!games::game_of(header.game).spoilers) return json_response(200, cost);
  feature.database.read([&](Connection& sql) {
    if (!match->result) {
      cost["watch"] = watching_costs(sql, login, header);
    } else if (login) {
      if (!sight_of(sql, header, login->player.id, games::MatchPart::replay).allowed) return;
      if (const auto to_beat = cost_of_replay(sql, login->player.id, *match->result)) cost["replay"] = *to_beat;
    }
  });
  return json_response(200, cost);
}

}  // namespace

std::vector<Route> Shown::routes() {
  return {
      {"GET", "/me/shown/{game}/{variant}", Pool::reads, with(*this, show_level)},
      {"GET", "/matches/{id}/cost", Pool::reads, with(*this, show_cost)},
  };
}

}  // namespace tickhall::shown
