#include <limits>

#include "features/accounts/credentials.hpp"
#include "features/library/browser_lists.hpp"
#include "features/library/feature.hpp"
#include "features/library/levels.hpp"
#include "features/library/solutions.hpp"
#include "features/library/uploads.hpp"
#include "games/registry.hpp"
#include "protocol/json.hpp"
#include "protocol/messages/common.hpp"
#include "protocol/messages/library.hpp"

namespace tickhall::library {
namespace {

using namespace http;
using storage::Connection;

/// Run lengths let a tiny file stand for megabytes of boards, so what is to be stored counts as files too.
void count_storage(Library& feature, const Request& request, const Upload& upload) {
  Attempt attempt(request);
  for (std::size_t more = upload.bytes / bytes_a_file; more > 0; --more) attempt.count(feature.files);
}

const games::Game& game_with_levels(const Request& request) {
  const games::Game& game = games::game_of(required_query(request, "game"));
  if (!has_levels(game)) throw Refusal(errors::bad_request, messages::game_takes_no_levels({.game = game.id}));
  return game;
}

Response add_levels(Library& feature, const Request& request) {
  const PlayerId player = login_of(request, feature.players).player.id;
  const games::Game& game = game_with_levels(request);
  games::LevelFile file = game.read_levels(request.body, request.target.query);
  const std::size_t solutions = file.solutions;
  const Upload upload = upload_of(std::move(file), query(request, "name").value_or(""));
  count_storage(feature, request, upload);
  feature.database.write([&](Connection& sql) { add_upload(sql, {player, game.id}, upload); });

  Json answer = {{"collection", upload.id}, {"skipped", read_json(upload.report.skipped)}};
  for (const games::Variant& variant : upload.variants) {
    answer["variants"].push_back({{"id", variant.id}, {"title", variant.title}});
  }
  if (!upload.report.encoding.empty()) answer["encoding"] = upload.report.encoding;
  if (solutions > 0) answer["solutions"] = solutions;
  return json_response(201, answer);
}

ListedFile read_listed_file(const Fields& fields) {
  constexpr std::int64_t largest = std::numeric_limits<int>::max();
  ListedFile file{fields.text("name"), fields.texts("variants")};
  for (const Fields& level : fields.objects("skipped")) {
    file.skipped.push_back({static_cast<int>(level.integer("position", 1, largest)),
                            static_cast<int>(level.integer("line", 1, largest)),
                            messages::verbatim({.text = level.text("reason")})});
  }
  return file;
}

/// What became of the file, as a ClaimsBody says it.
std::string_view claim(Library& feature, const Owner& claimant, std::string_view login, const ListedFile& listed,
                       bool confirmed) {
  const ClaimedFile file =
      feature.database.read([&](Connection& sql) { return claim_file(sql, claimant, login, listed); });
  if (file.claim == Claim::expired) return "expired";
  if (file.claim == Claim::unsure && !confirmed) return "unsure";
  try {
    if (!file.known) feature.database.write([&](Connection& sql) { add_upload(sql, claimant, file.upload); });
  } catch (const Refusal& refusal) {
    if (refusal.code() != errors::too_many_uploads) throw;
    return "no_room";
  }
  return confirmed || file.claim == Claim::sole ? "kept" : "shared";
}

Response claim_levels(Library& feature, const Request& request) {
  constexpr std::size_t most_files = 50;
  constexpr std::size_t most_levels = 5000;
  const Login login = login_of(request, feature.players);
  const games::Game& game = game_with_levels(request);
  const Fields body = Fields::parse(request.body);
  const bool confirmed = body.flag_or("confirmed", false);
  std::vector<ListedFile> files;
  std::size_t levels = 0;
  for (const Fields& fields : body.objects("files")) {
    levels += files.emplace_back(read_listed_file(fields)).variants.size();
  }
  if (files.size() > most_files || levels > most_levels) {
    throw Refusal(errors::too_large, messages::claim_too_large({.files = most_files, .levels = most_levels}));
  }
  Json outcomes = Json::array();
  for (const ListedFile& file : files) {
    outcomes.push_back(claim(feature, {login.player.id, game.id}, login.id, file, confirmed));
  }
  return json_response(200, {{"outcomes", outcomes}});
}

Response check_solutions(Library& feature, const Request& request) {
  const games::Game& game = games::game_of(required_query(request, "game"));
  login_of(request, feature.players);  // Reading a file is slow, so it takes a login.
  if (game.check_solutions == nullptr) {
    throw Refusal(errors::bad_request, messages::game_checks_no_solutions({.game = game.id}));
  }
  std::optional<games::Variant> level;
  if (const auto id = query(request, "level")) level = variant_of(feature.database, game, *id);
  return json_text_response(200, game.check_solutions(request.body, level ? &*level : nullptr));
}

Response list_solutions(Library& feature, const Request& request) {
  const PlayerId player = login_of(request, feature.players).player.id;
  const std::string level = required_query(request, "level");
  const games::Game& game =
      games::game_of(feature.database.read([&](Connection& sql) { return game_with_level(sql, level); }));
  const games::Variant variant = variant_of(feature.database, game, level);

  Json list = Json::array();
  for (const Solution& solution : feature.database.read(
           [&](Connection& sql) { return solutions_of(sql, {player, game.id, games::records_of(variant)}); })) {
    list.emplace_back(solution.measures).update({{"code", solution.code}, {"match", solution.match}});
  }
  return json_response(200, {{"solutions", list}});
}

}  // namespace

std::vector<Route> level_routes(Library& feature) {
  return {
      {"POST", "/levels", Pool::files, with(feature, add_levels), &feature.files, most_file_bytes},
      {"POST", "/levels/claims", Pool::files, with(feature, claim_levels), &feature.files, most_file_bytes},
      {"POST", "/checks", Pool::judging, with(feature, check_solutions), &feature.files, most_file_bytes},
      {"GET", "/me/solutions", Pool::reads, with(feature, list_solutions)},
  };
}

}  // namespace tickhall::library
