#include "features/accounts/credentials.hpp"
#include "features/library/collections.hpp"
#include "features/library/feature.hpp"
#include "features/library/levels.hpp"
#include "features/library/solutions.hpp"
#include "features/library/uploads.hpp"
#include "games/registry.hpp"
#include "http/compression.hpp"
#include "protocol/json.hpp"

namespace tickhall::library {
namespace {

using namespace http;
using storage::Connection;

Response list_games(Library& feature, const Request& request) {
  return feature.game_list.answer(request);
}

/// With how far the player has come in each, if there is one.
Json describe(Library& feature, Connection& sql, const games::Game& game, std::span<const games::Variant> variants,
              const std::optional<Login>& login) {
  Json list = Json::array();
  for (const games::Variant& variant : variants) {
    list.emplace_back(name_of(variant))
        .update({{"setup", read_json(variant.setup)}, {"solved", false}, {"bests", Json::object()}});
  }
  if (!login) return list;
  const std::vector<bool> solved = solved_among(sql, login->player.id, game.id, variants);
  const Json bests = feature.bests_of(sql, game, variants, login->player.id);
  for (std::size_t index = 0; index < variants.size(); ++index) {
    list[index].update({{"solved", solved[index]}, {"bests", bests[index]}});
  }
  return list;
}

Response list_variants(Library& feature, const Request& request) {
  const games::Game& game = games::game_of(request.parameters.at(0));
  const auto login = login_if_any(request, feature.players);
  const Json list =
      feature.database.read([&](Connection& sql) { return describe(feature, sql, game, game.variants, login); });
  return compressed(request, json_response(200, {{"variants", list}}));
}

Response show_variant(Library& feature, const Request& request) {
  const games::Game& game = games::game_of(request.parameters.at(0));
  const auto login = login_if_any(request, feature.players);
  return json_response(200, feature.database.read([&](Connection& sql) {
    const games::Variant variant = variant_of(sql, game, request.parameters.at(1));
    Json described = describe(feature, sql, game, {&variant, 1}, login).at(0);
    if (const auto upload = login ? upload_with(sql, login->player.id, game.id, variant.id) : std::nullopt) {
      described["collection"] = *upload;
    }
    if (is_published(sql, game.id, variant.id)) described["published"] = true;
    return described;
  }));
}

SolvedCounts solved_by(Connection& sql, const games::Game& game, const std::optional<Login>& login) {
  return login ? count_solved(sql, game, login->player.id) : SolvedCounts();
}

Json describe(const Collection& collection, std::int64_t solved) {
  Json described = {{"id", collection.id},
                    {"built_in", collection.built_in},
                    {"levels", collection.levels},
                    {"solved", solved},
                    {"about", read_json(collection.about)}};
  if (collection.own) described.update({{"own", true}, {"first", collection.own->first_variant}});
  return described;
}

Response list_collections(Library& feature, const Request& request) {
  const games::Game& game = games::game_of(request.parameters.at(0));
  const auto login = login_if_any(request, feature.players);
  Json list = Json::array();
  bool has_own = false;
  feature.database.read([&](Connection& sql) {
    SolvedCounts solved = solved_by(sql, game, login);
    for (const Collection& collection : collections_of(sql, game)) {
      list.push_back(describe(collection, solved[collection.id]));
    }
    if (!login) return;
    for (const Collection& upload : uploads_of(sql, {login->player.id, game.id})) {
      list.push_back(describe(upload, upload.own->solved));
      has_own = true;
    }
  });
  const Response response = json_response(200, {{"collections", list}});
  return has_own ? response : compressed(request, response);
}

Response show_collection(Library& feature, const Request& request) {
  const games::Game& game = games::game_of(request.parameters.at(0));
  const auto login = login_if_any(request, feature.players);
  const std::int64_t after = integer_query(request, "cursor", 0, 1'000'000).value_or(0);
  const std::int64_t limit = page_limit(request);
  const std::string& id = request.parameters.at(1);
  const Response response = json_response(200, feature.database.read([&](Connection& sql) {
    const auto upload = login ? find_upload(sql, {login->player.id, game.id}, id) : std::nullopt;
    const Collection collection = upload ? *upload : collection_of(sql, game, id);
    const Page page = upload ? page_of_upload(sql, {login->player.id, game.id}, id, after, limit)
                             : page_of(sql, game, collection, after, limit);
    const std::int64_t solved = collection.own ? collection.own->solved : solved_by(sql, game, login)[id];
    Json answer = {{"collection", describe(collection, solved)},
                   {"variants", describe(feature, sql, game, page.variants, login)},
                   {"next", page.next ? Json(std::to_string(*page.next)) : Json()}};
    if (upload && after == 0) {
      const auto [encoding, skipped] = report_of(sql, {login->player.id, game.id}, id);
      answer["skipped"] = read_json(skipped);
      if (!encoding.empty()) answer["encoding"] = encoding;
    }
    return answer;
  }));
  return games::is_own_variant_id(id) ? response : compressed(request, response);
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
      {"GET", "/games/{game}/variants/{variant}", Pool::lookups, with(feature, show_variant)},
      {"GET", "/games/{game}/collections", Pool::reads, with(feature, list_collections)},
      {"GET", "/games/{game}/collections/{id}", Pool::reads, with(feature, show_collection)},
      {"DELETE", "/games/{game}/collections/{id}", Pool::writes, with(feature, remove_collection)},
  };
}

}  // namespace tickhall::library
