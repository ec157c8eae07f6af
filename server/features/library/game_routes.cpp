#include "features/accounts/credentials.hpp"
#include "features/library/collections.hpp"
#include "features/library/feature.hpp"
#include "features/library/levels.hpp"
#include "features/library/solutions.hpp"
#include "features/library/uploads.hpp"
#include "games/registry.hpp"
#include "protocol/json.hpp"

namespace tickhall::library {
namespace {

using namespace http;
using storage::Connection;

Json name_of(const games::Variant& variant) {
  Json named = {{"id", variant.id}};
  if (!variant.title.empty()) named["title"] = variant.title;
  return named;
}

Response list_games(Library& feature, const Request& /*request*/) {
  Json list = Json::array();
  for (const games::Game& game : games::all_games()) {
    Json& entry =
        list.emplace_back(Json{{"id", game.id}, {"leaderboards", game.leaderboards}, {"variants", Json::array()}});
    for (const games::Variant& variant : game.variants) entry["variants"].push_back(name_of(variant));
    for (const games::Variant& variant :
         feature.database.read([&](Connection& sql) { return installed_variants(sql, game); })) {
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
Json describe(Library& feature, Connection& sql, const games::Game& game, const games::Variant& variant,
              const std::optional<Login>& login) {
  Json described = name_of(variant);
  described.update({{"setup", Json::parse(variant.setup)}, {"solved", false}, {"bests", Json::object()}});
  if (!login) return described;
  described["solved"] = has_solved(sql, {login->player.id, game.id, games::records_of(variant)});
  described["bests"] = feature.bests_of(sql, game, variant, login->player.id);
  return described;
}

Response list_variants(Library& feature, const Request& request) {
  const games::Game& game = games::game_of(request.parameters.at(0));
  const auto login = login_if_any(request, feature.players);
  Json list = Json::array();
  feature.database.read([&](Connection& sql) {
    for (const games::Variant& variant : game.variants) list.push_back(describe(feature, sql, game, variant, login));
  });
  return json_response(200, {{"variants", list}});
}

Response show_variant(Library& feature, const Request& request) {
  const games::Game& game = games::game_of(request.parameters.at(0));
  const auto login = login_if_any(request, feature.players);
  return json_response(200, feature.database.read([&](Connection& sql) {
    const games::Variant variant = variant_of(sql, game, request.parameters.at(1));
    Json described = describe(feature, sql, game, variant, login);
    if (const auto upload = login ? upload_with(sql, login->player.id, game.id, variant.id) : std::nullopt) {
      described["collection"] = *upload;
    }
    return described;
  }));
}

Json describe(Connection& sql, const games::Game& game, const Collection& collection,
              const std::optional<Login>& login) {
  Json described = {{"id", collection.id},
                    {"built_in", collection.built_in},
                    {"levels", collection.levels},
                    {"solved", login ? count_solved(sql, game, collection, login->player.id) : 0},
                    {"about", Json::parse(collection.about)}};
  if (collection.own) described.update({{"own", true}, {"first", collection.own->first_variant}});
  return described;
}

Response list_collections(Library& feature, const Request& request) {
  const games::Game& game = games::game_of(request.parameters.at(0));
  const auto login = login_if_any(request, feature.players);
  Json list = Json::array();
  feature.database.read([&](Connection& sql) {
    for (const Collection& collection : collections_of(sql, game)) {
      list.push_back(describe(sql, game, collection, login));
    }
    if (!login) return;
    for (const Collection& upload : uploads_of(sql, {login->player.id, game.id})) {
      list.push_back(describe(sql, game, upload, login));
    }
  });
  return json_response(200, {{"collections", list}});
}

Response show_collection(Library& feature, const Request& request) {
  const games::Game& game = games::game_of(request.parameters.at(0));
  const auto login = login_if_any(request, feature.players);
  const std::int64_t after = integer_query(request, "cursor", 0, 1'000'000).value_or(0);
  const std::int64_t limit = integer_query(request, "limit", 1, 100).value_or(50);
  const std::string& id = request.parameters.at(1);
  return json_response(200, feature.database.read([&](Connection& sql) {
    const auto upload = login ? find_upload(sql, {login->player.id, game.id}, id) : std::nullopt;
    const Collection collection = upload ? *upload : collection_of(sql, game, id);
    const Page page = upload ? page_of_upload(sql, {login->player.id, game.id}, id, after, limit)
                             : page_of(sql, game, collection, after, limit);
    Json answer = {{"collection", describe(sql, game, collection, login)},
                   {"variants", Json::array()},
                   {"next", page.next ? Json(std::to_string(*page.next)) : Json()}};
    for (const games::Variant& variant : page.variants) {
      answer["variants"].push_back(describe(feature, sql, game, variant, login));
    }
    if (upload && after == 0) {
      const auto [encoding, skipped] = report_of(sql, {login->player.id, game.id}, id);
      answer["skipped"] = Json::parse(skipped);
      if (!encoding.empty()) answer["encoding"] = encoding;
    }
    return answer;
  }));
}

Response remove_collection(Library& feature, const Request& request) {
  const games::Game& game = games::game_of(request.parameters.at(0));
  const PlayerId player = login_of(request, feature.players).player.id;
  feature.database.write([&](Connection& sql) { remove_upload(sql, {player, game.id}, request.parameters.at(1)); });
  return {.status = 204};
}

}  // namespace

std::vector<Route> game_routes(Library& feature) {
  return {
      {"GET", "/games", Pool::reads, with(feature, list_games)},
      {"GET", "/games/{game}/variants", Pool::reads, with(feature, list_variants)},
      {"GET", "/games/{game}/variants/{variant}", Pool::reads, with(feature, show_variant)},
      {"GET", "/games/{game}/collections", Pool::reads, with(feature, list_collections)},
      {"GET", "/games/{game}/collections/{id}", Pool::reads, with(feature, show_collection)},
      {"DELETE", "/games/{game}/collections/{id}", Pool::writes, with(feature, remove_collection)},
  };
}

}  // namespace tickhall::library
