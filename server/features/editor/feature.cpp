#include "features/editor/feature.hpp"

#include <algorithm>

#include "features/accounts/credentials.hpp"
#include "games/sokoban/files/collection.hpp"
#include "games/sokoban/lurd.hpp"
#include "games/sokoban/solver/solver.hpp"
#include "protocol/json.hpp"

namespace tickhall::editor {
namespace {

using namespace http;
namespace sokoban = games::sokoban;

/// Counting work, and not time, gives the same opinion however busy the machine is.
constexpr std::int64_t work_for_an_opinion = 150'000'000;
constexpr std::size_t memory_for_an_opinion = std::size_t{64} << 20U;

Response read_board(Editor& feature, const Request& request) {
  login_of(request, feature.players);
  const auto [title, rows, boards] = sokoban::read_sketch(request.body);
  return json_response(200, {{"title", title}, {"rows", rows}, {"boards", boards}});
}

/// The board may be anybody's, and nothing records this help, so the answer must never hold a move.
Response give_opinion(Editor& feature, const Request& request) {
  Attempt(request).count(feature.opinions_of_player, login_of(request, feature.players).player.id);
  const sokoban::Collection collection = sokoban::read_collection(request.body, request.target.query);
  require_a_level(collection);
  const auto keep_going = [](const sokoban::Progress& spent) { return spent.work < work_for_an_opinion; };
  const sokoban::CollectedLevel& level = collection.levels.front();
  const sokoban::Answer answer =
      solve(sokoban::Board(level.rows, level.rule), {.keep_going = keep_going, .memory_bytes = memory_for_an_opinion});
  if (answer.finding != sokoban::Finding::solved) {
    return json_response(200, {{"verdict", answer.finding == sokoban::Finding::lost ? "lost" : "gave_up"}});
  }
  return json_response(200, {{"verdict", "solved"}, {"pushes", std::ranges::count_if(answer.lurd, sokoban::is_push)}});
}

}  // namespace

std::vector<Route> Editor::routes() {
  return {
      {"POST", "/editor/sokoban/board", Pool::files, with(*this, read_board), &pasted_boards},
      {"POST", "/editor/sokoban/opinion", Pool::judging, with(*this, give_opinion), &opinions},
  };
}

}  // namespace tickhall::editor
