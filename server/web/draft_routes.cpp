#include "games/registry.hpp"
#include "library/drafts.hpp"
#include "protocol/json.hpp"
#include "support/text.hpp"
#include "web/credentials.hpp"
#include "web/router.hpp"

namespace tickhall::web {
namespace {

using storage::Connection;

library::DraftPlace place_of(Site& site, const Request& request) {
  const games::Game& game = games::game_of(request.parameters.at(0));
  const PlayerId player = login_of(request, site.players).player.id;
  const std::string& variant = request.parameters.at(1);
  if (has_levels(game) && variant == library::new_level_id) return {player, std::string(game.id), variant};
  return {player, std::string(game.id), variant_of(site, game, variant).id};
}

Json describe(const library::Draft& draft) {
  return {{"id", draft.id},
          {"name", draft.name},
          {"code", draft.code},
          {"revision", draft.revision},
          {"saved_at", to_iso_8601(draft.saved_at)}};
}

Response list_drafts(Site& site, const Request& request) {
  const library::DraftPlace place = place_of(site, request);
  Json list = Json::array();
  for (const library::Draft& draft :
       site.database.read([&](Connection& sql) { return library::drafts_on(sql, place); })) {
    list.push_back(describe(draft));
  }
  return json_response(200, {{"drafts", list}});
}

Response save_draft(Site& site, const Request& request) {
  const library::DraftPlace place = place_of(site, request);
  const Fields body = Fields::parse(request.body);
  const library::Draft draft{request.parameters.at(2), body.text("name"), body.text("code"), body.integer("revision")};
  const library::Draft saved =
      site.database.write([&](Connection& sql) { return library::save_draft(sql, place, draft); });
  return json_response(draft.revision == 0 ? 201 : 200, describe(saved));
}

Response delete_draft(Site& site, const Request& request) {
  const library::DraftPlace place = place_of(site, request);
  const auto revision = parse_integer(required_query(request, "revision"), 1, largest_integer);
  if (!revision) throw Refusal(errors::bad_request, "\"revision\" must be a whole number from 1.");
  site.database.write([&](Connection& sql) { library::delete_draft(sql, place, request.parameters.at(2), *revision); });
  return {.status = 204};
}

}  // namespace

std::vector<Route> draft_routes() {
  return {
      {"GET", "/me/drafts/{game}/{variant}", &Pools::reads, list_drafts},
      {"PUT", "/me/drafts/{game}/{variant}/{id}", &Pools::writes, save_draft},
      {"DELETE", "/me/drafts/{game}/{variant}/{id}", &Pools::writes, delete_draft},
  };
}

}  // namespace tickhall::web
