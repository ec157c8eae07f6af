#include "features/accounts/credentials.hpp"
#include "features/library/drafts.hpp"
#include "features/library/feature.hpp"
#include "features/library/levels.hpp"
#include "games/registry.hpp"
#include "protocol/json.hpp"
#include "protocol/messages/library.hpp"
#include "support/text.hpp"

namespace tickhall::library {
namespace {

using namespace http;
using storage::Connection;

DraftPlace place_of(Library& feature, const Request& request) {
  const games::Game& game = games::game_of(request.parameters.at(0));
  const PlayerId player = login_of(request, feature.players).player.id;
  const std::string& variant = request.parameters.at(1);
  if (has_levels(game) && variant == new_level_id) return {player, std::string(game.id), variant};
  return {player, std::string(game.id), variant_of(feature.database, game, variant).id};
}

Json describe(const Draft& draft) {
  return {{"id", draft.id},
          {"name", draft.name},
          {"code", draft.code},
          {"revision", draft.revision},
          {"saved_at", to_iso_8601(draft.saved_at)}};
}

Response list_drafts(Library& feature, const Request& request) {
  const DraftPlace place = place_of(feature, request);
  Json list = Json::array();
  for (const Draft& draft : feature.database.read([&](Connection& sql) { return drafts_on(sql, place); })) {
    list.push_back(describe(draft));
  }
  return json_response(200, {{"drafts", list}});
}

Response save_draft(Library& feature, const Request& request) {
  const DraftPlace place = place_of(feature, request);
  const Fields body = Fields::parse(request.body);
  const Draft draft{request.parameters.at(2), body.text("name"), body.text("code"), body.integer("revision")};
  const Draft saved = feature.database.write([&](Connection& sql) { return library::save_draft(sql, place, draft); });
  return json_response(draft.revision == 0 ? 201 : 200, describe(saved));
}

Response delete_draft(Library& feature, const Request& request) {
  const DraftPlace place = place_of(feature, request);
  const auto revision = parse_integer(required_query(request, "revision"), 1, largest_integer);
  if (!revision) throw Refusal(errors::bad_request, messages::bad_revision());
  feature.database.write(
      [&](Connection& sql) { library::delete_draft(sql, place, request.parameters.at(2), *revision); });
  return {.status = 204};
}

}  // namespace

std::vector<Route> draft_routes(Library& feature) {
  return {
      {"GET", "/me/drafts/{game}/{variant}", Pool::lookups, with(feature, list_drafts)},
      {"PUT", "/me/drafts/{game}/{variant}/{id}", Pool::writes, with(feature, save_draft)},
      {"DELETE", "/me/drafts/{game}/{variant}/{id}", Pool::writes, with(feature, delete_draft)},
  };
}

}  // namespace tickhall::library
