#include "games/registry.hpp"
#include "leaderboards/ranking.hpp"
#include "library/collections.hpp"
#include "library/levels.hpp"
#include "library/solutions.hpp"
#include "library/uploads.hpp"
#include "protocol/json.hpp"
#include "web/credentials.hpp"
#include "web/router.hpp"

namespace tickhall::web {
namespace {

using storage::Connection;

Json name_of(const games::Variant& variant) {
  Json named = {{"id", variant.id}};
  if (!variant.title.empty()) named["title"] = variant.title;
  return named;
}

Response list_games(Site& site, const Request& /*request*/) {
  Json list = Json::array();
  for (const games::Game& game : games::all_games()) {
    Json& entry =
        list.emplace_back(Json{{"id", game.id}, {"leaderboards", game.leaderboards}, {"variants", Json::array()}});
    for (const games::Variant& variant : game.variants) entry["variants"].push_back(name_of(variant));
    for (const games::Variant& variant :
         site.database.read([&](Connection& sql) { return library::installed_variants(sql, game); })) {
      entry["variants"].push_back(name_of(variant));
    }
    if (!game.quick.empty()) entry["quick"] = true;
    if (game.daily) entry["daily"] = true;
    for (const games::Measure& measure : game.measures) {
      entry["measures"].push_back({{"id", measure.id}, {"best", measure.best == games::Best::high ? "high" : "low"}});
    }
  }
  return json_response(200, {{"games", list}});
}

/// With how far the player has come in it, if there is one.
Json describe(Connection& sql, const games::Game& game, const games::Variant& variant,
              const std::optional<accounts::Login>& login) {
  Json described = name_of(variant);
  described.update({{"setup", Json::parse(variant.setup)}, {"solved", false}, {"bests", Json::object()}});
  if (!login) return described;
  const std::string& records = games::records_of(variant);
  described["solved"] = library::has_solved(sql, {login->player.id, game.id, records});
  for (const std::string_view by : game.leaderboards) {
    const auto best = leaderboards::best_of(sql, leaderboards::leaderboard_key(game.id, records, by), login->player.id);
    if (best) described["bests"][std::string(by)] = *best;
  }
  return described;
}

Response list_variants(Site& site, const Request& request) {
  const games::Game& game = games::game_of(request.parameters.at(0));
  const auto login = login_if_any(request, site.players);
  Json list = Json::array();
  site.database.read([&](Connection& sql) {
    for (const games::Variant& variant : game.variants) list.push_back(describe(sql, game, variant, login));
  });
  return json_response(200, {{"variants", list}});
}

Response show_variant(Site& site, const Request& request) {
  const games::Game& game = games::game_of(request.parameters.at(0));
  const auto login = login_if_any(request, site.players);
  return json_response(200, site.database.read([&](Connection& sql) {
    const games::Variant variant = library::variant_of(sql, game, request.parameters.at(1));
    Json described = describe(sql, game, variant, login);
    if (const auto upload = login ? library::upload_with(sql, login->player.id, game.id, variant.id) : std::nullopt) {
      described["collection"] = *upload;
    }
    return described;
  }));
}

Json describe(Connection& sql, const games::Game& game, const library::Collection& collection,
              const std::optional<accounts::Login>& login) {
  Json described = {{"id", collection.id},
                    {"built_in", collection.built_in},
                    {"levels", collection.levels},
                    {"solved", login ? library::count_solved(sql, game, collection, login->player.id) : 0},
                    {"about", Json::parse(collection.about)}};
  if (collection.own) described.update({{"own", true}, {"first", collection.own->first_variant}});
  return described;
}

Response list_collections(Site& site, const Request& request) {
  const games::Game& game = games::game_of(request.parameters.at(0));
  const auto login = login_if_any(request, site.players);
  Json list = Json::array();
  site.database.read([&](Connection& sql) {
    for (const library::Collection& collection : library::collections_of(sql, game)) {
      list.push_back(describe(sql, game, collection, login));
    }
    if (!login) return;
    for (const library::Collection& upload : library::uploads_of(sql, {login->player.id, game.id})) {
      list.push_back(describe(sql, game, upload, login));
    }
  });
  return json_response(200, {{"collections", list}});
}

Response show_collection(Site& site, const Request& request) {
  const games::Game& game = games::game_of(request.parameters.at(0));
  const auto login = login_if_any(request, site.players);
  const std::int64_t after = integer_query(request, "cursor", 0, 1'000'000).value_or(0);
  const std::int64_t limit = integer_query(request, "limit", 1, 100).value_or(50);
  const std::string& id = request.parameters.at(1);
  return json_response(200, site.database.read([&](Connection& sql) {
    const auto upload = login ? library::find_upload(sql, {login->player.id, game.id}, id) : std::nullopt;
    const library::Collection collection = upload ? *upload : library::collection_of(sql, game, id);
    const library::Page page = upload ? library::page_of_upload(sql, {login->player.id, game.id}, id, after, limit)
                                      : library::page_of(sql, game, collection, after, limit);
    Json answer = {{"collection", describe(sql, game, collection, login)},
                   {"variants", Json::array()},
                   {"next", page.next ? Json(std::to_string(*page.next)) : Json()}};
    for (const games::Variant& variant : page.variants) {
      answer["variants"].push_back(describe(sql, game, variant, login));
    }
    if (upload && after == 0) {
      const auto [encoding, skipped] = library::report_of(sql, {login->player.id, game.id}, id);
      answer["skipped"] = Json::parse(skipped);
      if (!encoding.empty()) answer["encoding"] = encoding;
    }
    return answer;
  }));
}

Response remove_collection(Site& site, const Request& request) {
  const games::Game& game = games::game_of(request.parameters.at(0));
  const PlayerId player = login_of(request, site.players).player.id;
  site.database.write(
      [&](Connection& sql) { library::remove_upload(sql, {player, game.id}, request.parameters.at(1)); });
  return {.status = 204};
}

}  // namespace

std::vector<Route> game_routes() {
  return {
      {"GET", "/games", &Pools::reads, list_games},
      {"GET", "/games/{game}/variants", &Pools::reads, list_variants},
      {"GET", "/games/{game}/variants/{variant}", &Pools::reads, show_variant},
      {"GET", "/games/{game}/collections", &Pools::reads, list_collections},
      {"GET", "/games/{game}/collections/{id}", &Pools::reads, show_collection},
      {"DELETE", "/games/{game}/collections/{id}", &Pools::writes, remove_collection},
  };
}

}  // namespace tickhall::web
