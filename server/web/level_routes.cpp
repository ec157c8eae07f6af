#include <fmt/core.h>

#include <limits>

#include "games/registry.hpp"
#include "library/browser_lists.hpp"
#include "library/levels.hpp"
#include "library/solutions.hpp"
#include "library/uploads.hpp"
#include "protocol/json.hpp"
#include "protocol/messages/common.hpp"
#include "web/address_limits.hpp"
#include "web/credentials.hpp"
#include "web/router.hpp"

namespace tickhall::web {
namespace {

using storage::Connection;

constexpr std::size_t most_file_bytes = std::size_t{4} * 1024 * 1024;

/// Run lengths let a tiny file stand for megabytes of boards, so what is to be stored counts as files too.
void count_storage(Site& site, const Request& request, const library::Upload& upload) {
  constexpr std::size_t bytes_a_file = std::size_t{256} * 1024;
  Attempt attempt(site.settings, request);
  for (std::size_t more = upload.bytes / bytes_a_file; more > 0; --more) attempt.count(site.limits.files);
}

const games::Game& game_with_levels(const Request& request) {
  const games::Game& game = games::game_of(required_query(request, "game"));
  if (!has_levels(game)) throw Refusal(errors::bad_request, fmt::format("{} takes no levels.", game.id));
  return game;
}

Response add_levels(Site& site, const Request& request) {
  const PlayerId player = login_of(request, site.players).player.id;
  const games::Game& game = game_with_levels(request);
  const library::Upload upload =
      library::upload_of(game.read_levels(request.body, request.target.query), query(request, "name").value_or(""));
  count_storage(site, request, upload);
  site.database.write([&](Connection& sql) { library::add_upload(sql, {player, game.id}, upload); });

  Json answer = {{"collection", upload.id}, {"skipped", Json::parse(upload.report.skipped)}};
  for (const games::Variant& variant : upload.variants) {
    answer["variants"].push_back({{"id", variant.id}, {"title", variant.title}});
  }
  if (!upload.report.encoding.empty()) answer["encoding"] = upload.report.encoding;
  return json_response(201, answer);
}

library::ListedFile read_listed_file(const Fields& fields) {
  constexpr std::int64_t largest = std::numeric_limits<int>::max();
  library::ListedFile file{fields.text("name"), fields.texts("variants")};
  for (const Fields& level : fields.objects("skipped")) {
    file.skipped.push_back({static_cast<int>(level.integer("position", 1, largest)),
                            static_cast<int>(level.integer("line", 1, largest)),
                            messages::verbatim({.text = level.text("reason")})});
  }
  return file;
}

/// What became of the file, as a ClaimsBody says it.
std::string_view claim(Site& site, const library::Owner& claimant, const library::ListedFile& listed) {
  const library::ClaimedFile file =
      site.database.read([&](Connection& sql) { return library::claim_file(sql, claimant, listed); });
  if (file.claim == library::Claim::expired) return "expired";
  if (file.claim == library::Claim::known) return "kept";
  if (file.claim == library::Claim::not_yours) return "not_yours";
  try {
    site.database.write([&](Connection& sql) { library::add_upload(sql, claimant, file.upload); });
  } catch (const Refusal& refusal) {
    if (refusal.code() != errors::too_many_uploads) throw;
    return "no_room";
  }
  return "kept";
}

Response claim_levels(Site& site, const Request& request) {
  constexpr std::size_t most_files = 50;
  constexpr std::size_t most_levels = 5000;
  const PlayerId player = login_of(request, site.players).player.id;
  const games::Game& game = game_with_levels(request);
  std::vector<library::ListedFile> files;
  std::size_t levels = 0;
  for (const Fields& fields : Fields::parse(request.body).objects("files")) {
    levels += files.emplace_back(read_listed_file(fields)).variants.size();
  }
  if (files.size() > most_files || levels > most_levels) {
    throw Refusal(errors::too_large,
                  fmt::format("A claim may have {} files, with {} levels in all.", most_files, most_levels));
  }
  Json outcomes = Json::array();
  for (const library::ListedFile& file : files) outcomes.push_back(claim(site, {player, game.id}, file));
  return json_response(200, {{"outcomes", outcomes}});
}

Response check_solutions(Site& site, const Request& request) {
  const games::Game& game = games::game_of(required_query(request, "game"));
  login_of(request, site.players);  // Reading a file is slow, so it takes a login.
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
      {"POST", "/levels/claims", &Pools::files, claim_levels, &AddressLimits::files, most_file_bytes},
      {"POST", "/checks", &Pools::files, check_solutions, &AddressLimits::files, most_file_bytes},
      {"GET", "/me/solutions", &Pools::reads, list_solutions},
  };
}

}  // namespace tickhall::web
