#include "features/history/feature.hpp"

#include <algorithm>
#include <iterator>

#include "archive/results.hpp"
#include "features/library/solutions.hpp"
#include "protocol/json.hpp"

namespace tickhall::history {
namespace {

using storage::Connection;
using storage::Row;

/// Of the first few of these results, by their order. A solution can be long.
std::vector<std::string> next_solutions(Connection& sql, std::span<const Row> results) {
  constexpr std::size_t most_at_once = 100;
  std::vector<std::int64_t> ids;
  for (const Row& row : results.first(std::min(results.size(), most_at_once))) ids.push_back(row.integer("id"));
  return library::codes_of_results(sql, ids);
}

/// Returns the last one's id as a cursor, if more follow.
std::string add_results_after(Connection& sql, const PlayerId& player, std::int64_t after, Json& results) {
  constexpr std::int64_t most_results = 2000;
  constexpr std::size_t most_solution_bytes = std::size_t{4} * 1024 * 1024;
  const storage::Rows rows = sql.run(R"(SELECT results.id, match_id, game, variant,
                        (SELECT count(*) FROM results AS others WHERE others.match_id = results.match_id) AS seats,
                        rank, measures, unranked, finished_at, rating_before, rating_after, provisional
                 FROM results JOIN matches ON matches.id = match_id
                 WHERE player_id = $1 AND results.id > $2 ORDER BY results.id LIMIT $3)",
                                     {player, after, most_results + 1});
  std::size_t solution_bytes = 0;
  std::vector<std::string> solutions;
  for (const Row& row : rows) {
    if (std::ssize(results) == most_results || solution_bytes >= most_solution_bytes) {
      return std::to_string(after);
    }
    const std::size_t index = results.size();
    if (index == solutions.size()) {
      std::ranges::move(next_solutions(sql, std::span(rows).subspan(index)), std::back_inserter(solutions));
    }
    after = row.integer("id");
    Json& result = results.emplace_back(archive::describe_result(row));
    if (const auto rating = archive::read_rating_change(row)) result["rating"] = *rating;
    if (!solutions[index].empty()) result["solution"] = solutions[index];
    solution_bytes += solutions[index].size();
  }
  return "";
}

}  // namespace

std::string History::on_export(storage::Connection& sql, const PlayerId& player, std::string_view cursor, Json& part) {
  if (cursor.empty()) {
    part["unfinished"] = sql.run(R"(SELECT id, game, variant, seats FROM seats JOIN matches ON id = match_id
                                    WHERE player_id = $1 ORDER BY started_at, id)",
                                 {player});
  }
  const std::int64_t after = number_in_export_cursor(cursor);
  return add_results_after(sql, player, after, part["results"]);
}

}  // namespace tickhall::history
