#include "features/library/solutions.hpp"

#include "features/library/feature.hpp"
#include "support/crypto.hpp"

namespace tickhall::library {

void add_solution(storage::Connection& sql, const SolutionKey& key, const std::string& code, std::int64_t result) {
  sql.send(R"(INSERT INTO solutions (player_id, game, records, code_hash, code, result_id)
             VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING)",
           {key.player, key.game, key.records, digest(code), code, result});
}

std::vector<Solution> solutions_of(storage::Connection& sql, const SolutionKey& key) {
  constexpr std::int64_t most_listed = 100;
  std::vector<Solution> solutions;
  for (const storage::Row& row :
       sql.run(R"(SELECT code, measures, match_id FROM solutions JOIN results ON results.id = result_id
                  WHERE result_id IN (SELECT result_id FROM solutions WHERE player_id = $1 AND game = $2 AND records = $3
                                      ORDER BY EXISTS (SELECT 1 FROM bests WHERE bests.result_id = solutions.result_id) DESC,
                                               result_id DESC LIMIT $4)
                  ORDER BY result_id DESC)",
               {key.player, key.game, key.records, most_listed})) {
    solutions.push_back({row.text("code"), parse_measures(row.text("measures")), row.text("match_id")});
  }
  return solutions;
}

std::vector<std::string> codes_of_results(storage::Connection& sql, std::span<const std::int64_t> results) {
  const std::vector<storage::Parameter> ids(results.begin(), results.end());
  std::vector<std::string> codes;
  for (const storage::Rows& rows : sql.run_for_each("SELECT code FROM solutions WHERE result_id = $1", 1, ids)) {
    codes.push_back(rows.empty() ? "" : rows[0].text());
  }
  return codes;
}

std::vector<std::string> Library::kept_logs() {
  return {"EXISTS (SELECT 1 FROM results JOIN solutions ON result_id = results.id WHERE match_id = matches.id)"};
}

bool has_solved(storage::Connection& sql, const SolutionKey& key) {
  const games::Variant level{.records = std::string(key.records)};
  return solved_among(sql, key.player, key.game, {&level, 1}).at(0);
}

std::vector<bool> solved_among(storage::Connection& sql, std::string_view player, std::string_view game,
                               std::span<const games::Variant> levels) {
  std::vector<storage::Parameter> keys;
  for (const games::Variant& level : levels) keys.insert(keys.end(), {player, game, records_of(level)});
  std::vector<bool> solved;
  for (const storage::Rows& rows : sql.run_for_each(
           "SELECT 1 FROM solutions WHERE player_id = $1 AND game = $2 AND records = $3 LIMIT 1", 3, keys)) {
    solved.push_back(!rows.empty());
  }
  return solved;
}

}  // namespace tickhall::library
