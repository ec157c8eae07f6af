#include <fmt/core.h>

#include "games/registry.hpp"
#include "library/levels.hpp"
#include "library/solutions.hpp"
#include "protocol/json.hpp"
#include "web/address_limits.hpp"
#include "web/credentials.hpp"
#include "web/router.hpp"

namespace tickhall::web {
namespace {

using storage::Connection;

constexpr std::size_t most_file_bytes = std::size_t{4} * 1024 * 1024;

/// The game that a player's file is for. Reading one is slow, so it takes a login.
const games::Game& admit_file(Site& site, const Request& request) {
  const games::Game& game = games::game_of(required_query(request, "game"));
  login_of(request, site.players);
  return game;
}

/// Run lengths let a tiny file stand for megabytes of boards, so what is to be stored counts as files too.
void count_storage(Site& site, const Request& request, const games::LevelFile& file) {
  constexpr std::size_t bytes_a_file = std::size_t{256} * 1024;
  std::size_t bytes = 0;
  for (const games::Level& level : file.levels) bytes += level.setup.size();
  Attempt attempt(site.settings, request);
  for (std::size_t more = bytes / bytes_a_file; more > 0; --more) attempt.count(site.limits.files);
}

Response add_levels(Site& site, const Request& request) {
  const games::Game& game = admit_file(site, request);
  if (!has_levels(game)) throw Refusal(errors::bad_request, fmt::format("{} takes no levels.", game.id));
  const games::LevelFile file = game.read_levels(request.body, request.target.query);
  count_storage(site, request, file);
  const auto added =
      site.database.write([&](Connection& sql) { return library::add_own_levels(sql, game, file.levels); });

  Json variants = Json::array();
  for (const games::Variant& variant : added) variants.push_back({{"id", variant.id}, {"title", variant.title}});
  Json skipped = Json::array();
  for (const auto& [position, line, reason] : file.skipped) {
    skipped.push_back({{"position", position}, {"line", line}, {"reason", reason}});
  }
  return json_response(201, {{"variants", variants}, {"skipped", skipped}});
}

Response check_solutions(Site& site, const Request& request) {
  const games::Game& game = admit_file(site, request);
  if (game.check_solutions == nullptr) {
    throw Refusal(errors::bad_request, fmt::format("{} has no solutions to check.", game.id));
  }
  std::optional<games::Variant> level;
  if (const auto id = query(request, "level")) level = variant_of(site, game, *id);
  return json_text_response(200, game.check_solutions(request.body, level ? &*level : nullptr));
}

Response list_solutions(Site& site, const Request& request) {
  const PlayerId player = login_of(request, site.players).player.id;
  const std::string level = required_query(request, "level");
  const games::Game& game =
      games::game_of(site.database.read([&](Connection& sql) { return library::game_with_level(sql, level); }));
  const games::Variant variant = variant_of(site, game, level);

  Json list = Json::array();
  for (const library::Solution& solution : site.database.read([&](Connection& sql) {
         return library::solutions_of(sql, {player, game.id, games::records_of(variant)});
       })) {
    list.emplace_back(solution.measures).update({{"code", solution.code}, {"match", solution.match}});
  }
  return json_response(200, {{"solutions", list}});
}

}  // namespace

std::vector<Route> level_routes() {
  return {
      {"POST", "/levels", &Pools::files, add_levels, &AddressLimits::files, most_file_bytes},
      {"POST", "/checks", &Pools::files, check_solutions, &AddressLimits::files, most_file_bytes},
      {"GET", "/me/solutions", &Pools::reads, list_solutions},
  };
}

}  // namespace tickhall::web
