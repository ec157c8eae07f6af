#include "features/highlights/lists.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <deque>

#include "archive/headers.hpp"
#include "archive/players.hpp"
#include "features/leaderboards/ranking.hpp"
#include "features/leaderboards/standings.hpp"
#include "games/registry.hpp"
#include "games/visibility.hpp"
#include "protocol/json.hpp"

namespace tickhall::highlights {
namespace {

using storage::Row;

constexpr std::string_view columns = "players.id, name, kind, look, match_id, game, variant, measures, finished_at";
constexpr std::string_view joins = R"(
  JOIN results ON results.id = own.result_id JOIN matches ON matches.id = match_id
  JOIN players ON players.id = own.player_id)";

bool has_match(const Json& list, const Row& row) {
  return std::ranges::any_of(list, [&](const Json& listed) { return listed["match"] == row.text("match_id"); });
}

Json describe(const Row& row) {
  return {{"match", row.text("match_id")},
          {"game", row.text("game")},
          {"variant", row.text("variant")},
          {"player", archive::read_player(row)},
          {"measures", parse_measures(row.text("measures"))},
          {"finished_at", to_iso_8601(row.moment("finished_at"))}};
}

bool is_news(const Row& row) {
  const std::string& game = row.text("game");
  const std::string& variant = row.text("variant");
  if (!may_see({}, archive::facts_in(row), games::MatchPart::id)) return false;
  return leaderboards::is_news(games::game_of(game), variant, row.integer("first_key"), !row.is_null("runner_up"));
}

}  // namespace

Json new_records(storage::Connection& sql) {
  constexpr std::int64_t results_searched = 1000;
  constexpr std::size_t most_records = 10;

  // Ratings and standings are among the bests too, under names with no variant between their slashes.
  static const std::string select = fmt::format(
      R"(SELECT {0}, leaderboard, first_key, ({2} OFFSET 1) AS runner_up, {3} FROM bests AS own {1}
         WHERE own.result_id BETWEEN $1 AND $2 AND period = 'all' AND leaderboard NOT LIKE '%//%'
           AND own.result_id = ({2})
         ORDER BY own.result_id DESC, leaderboard)",
      columns, joins, leaderboards::select_leader, archive::published_column);

  const std::int64_t newest = sql.integer("SELECT coalesce(max(id), 0) FROM results");
  Json records = Json::array();
  for (const Row& row : sql.run(select, {newest - results_searched, newest})) {
    if (records.size() == most_records) break;
    if (!is_news(row) || has_match(records, row)) continue;
    const std::string leaderboard = row.text("leaderboard");
    records.push_back(describe(row));
    records.back()["by"] = leaderboard.substr(leaderboard.rfind('/') + 1);
  }
  return records;
}

Json best_recent_runs(storage::Connection& sql, Moment now) {
  using leaderboards::Period;
  constexpr std::size_t runs_a_period = 2;
  static const std::string select = fmt::format(
      R"(SELECT {0}, first_key, second_key FROM bests AS own {1}
         WHERE leaderboard = $1 AND period = $2 AND own.standing = $3 AND log_expired = 0
         ORDER BY first_key, second_key, own.result_id LIMIT {2})",
      columns, joins, runs_a_period);

  const games::Game& game = *std::ranges::find_if(games::all_games(), &games::Game::house_runs);
  const std::array periods{period_key(Period::day, now), period_key(Period::week, now),
                           period_key(Period::week, now - std::chrono::weeks(1))};
  std::deque<std::string> boards;
  std::vector<storage::Parameter> keys;
  for (const std::string& period : periods) {
    for (const games::Variant& variant : game.variants) {
      if (variant.shared || !may_see({}, {.game = game.id, .variant = variant.id}, games::MatchPart::replay)) continue;
      const std::string& board =
          boards.emplace_back(leaderboards::leaderboard_key(game.id, records_of(variant), game.leaderboards.front()));
      keys.insert(keys.end(), {board, period, "account", board, period, "guest"});
    }
  }

  const std::vector<storage::Rows> found = sql.run_for_each(select, 3, keys);
  Json runs = Json::array();
  for (std::size_t board = 0; board < boards.size(); ++board) {
    std::vector<const Row*> best;
    for (const Row& row : found.at(2 * board)) best.push_back(&row);
    for (const Row& row : found.at((2 * board) + 1)) best.push_back(&row);
    std::ranges::sort(best, {}, [](const Row* row) {
      return std::tuple(row->integer("first_key"), row->integer("second_key"), row->integer("finished_at"));
    });
    best.resize(std::min(best.size(), runs_a_period));
    for (const Row* row : best) {
      if (row->integer("first_key") != 0 && !has_match(runs, *row)) runs.push_back(describe(*row));
    }
  }
  return runs;
}

}  // namespace tickhall::highlights
