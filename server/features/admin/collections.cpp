#include "features/admin/collections.hpp"

#include "features/admin/admins.hpp"
#include "features/admin/feature.hpp"
#include "features/library/collections.hpp"
#include "games/registry.hpp"
#include "games/sokoban/files/wording.hpp"
#include "games/sokoban/setup.hpp"
#include "protocol/json.hpp"

namespace tickhall::admin {
namespace {

using namespace http;
using storage::Connection;
namespace sokoban = games::sokoban;

Response add_collection(Admin& feature, const Request& request) {
  const Actor actor = admin_of(request, feature.players).player.id;
  const sokoban::Collection collection = sokoban::read_collection(request.body, request.target.query);
  sokoban::require_a_level(collection);
  const auto [id, is_new] =
      install_collection(feature.database, actor, collection, query(request, "name").value_or(""));
  return json_response(201, {{"collection", id},
                             {"new", is_new},
                             {"levels", collection.levels.size()},
                             {"encoding", collection.encoding},
                             {"skipped", collection.skipped}});
}

Response delete_collection(Admin& feature, const Request& request) {
  const Actor actor = admin_of(request, feature.players).player.id;
  feature.database.write([&](Connection& sql) { remove_collection(sql, actor, request.parameters.at(0)); });
  return {.status = 204};
}

}  // namespace

Installed install_collection(storage::Database& database, const Actor& actor, sokoban::Collection collection,
                             std::string_view name) {
  std::string& title = collection.credits.title;
  if (title.empty()) title = sokoban::tidy(name, sokoban::most_name_bytes);
  const games::Game& game = games::game_of("sokoban");
  const std::string fingerprint = sokoban::fingerprint_of(collection);
  const std::string id =
      database.read([&](Connection& sql) { return library::collection_id_for(sql, game, fingerprint, title); });
  const auto log_it = [&](Connection& sql) { log_act(sql, actor, "install_collection", "", id); };
  return {id, library::install_collection(database, game, {id, sokoban::describe(collection, id)}, fingerprint,
                                          sokoban::levels_of(collection, id), log_it)};
}

void remove_collection(Connection& sql, const Actor& actor, std::string_view id) {
  library::remove_collection(sql, games::game_of("sokoban"), id);
  log_act(sql, actor, "remove_collection", "", id);
}

std::vector<Route> collection_routes(Admin& feature) {
  constexpr std::size_t most_bytes = sokoban::largest_file_mebibytes * 1024 * 1024;
  return {
      {"POST", "/admin/sokoban/collections", Pool::files, with(feature, add_collection), nullptr, most_bytes},
      {"DELETE", "/admin/sokoban/collections/{id}", Pool::files, with(feature, delete_collection)},
  };
}

}  // namespace tickhall::admin
