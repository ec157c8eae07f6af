#include "features/solution_files/feature.hpp"

#include <fmt/core.h>

#include "features/solution_files/export_part.hpp"
#include "features/solution_files/restoration.hpp"
#include "games/registry.hpp"
#include "http/turns.hpp"
#include "protocol/messages/files.hpp"

namespace tickhall::solution_files {
namespace {

using namespace http;

const games::Game& game_with_files(const Request& request) {
  const games::Game& game = games::game_of(required_query(request, "game"));
  if (game.solution_files != nullptr) return game;
  throw Refusal(errors::bad_request, messages::game_has_no_solution_files({.game = game.id}));
}

Response export_solutions(SolutionFiles& feature, const Request& request) {
  const PlayerId player = login_of(request, feature.library.players).player.id;
  const games::Game& game = game_with_files(request);
  const auto part = std::make_shared<ExportPart>(game, player, query(request, "cursor").value_or(""));
  return in_turns([&feature, &game, part](Clock::time_point /*deadline*/) -> std::optional<Response> {
    if (feature.library.database.read([&](storage::Connection& sql) { return part->read_more(sql); }))
      return std::nullopt;
    Response response{.headers = {{"Content-Type", "text/plain; charset=utf-8"},
                                  {"Content-Disposition", fmt::format(R"(attachment; filename="{}-solutions.{}")",
                                                                      game.id, game.solution_files->extension)},
                                  {"Cache-Control", "no-store"}},
                      .body = part->take_file()};
    if (const auto next = part->next()) {
      response.headers.emplace_back(
          "Link", fmt::format(R"(</api/v1/me/solutions/export?game={}&cursor={}>; rel="next")", game.id, *next));
    }
    return response;
  });
}

Response import_solutions(SolutionFiles& feature, const Request& request) {
  const auto restoration = std::make_shared<Restoration>(feature, request, game_with_files(request));
  return in_turns([restoration](Clock::time_point deadline) -> std::optional<Response> {
    if (restoration->work_until(deadline)) return std::nullopt;
    return json_text_response(200, restoration->report());
  });
}

}  // namespace

std::vector<Route> SolutionFiles::routes() {
  using library::most_file_bytes;
  return {
      {"GET", "/me/solutions/export", Pool::files, with(*this, export_solutions), &exports},
      {"POST", "/me/solutions/import", Pool::judging, with(*this, import_solutions), &library.files, most_file_bytes},
  };
}

}  // namespace tickhall::solution_files
