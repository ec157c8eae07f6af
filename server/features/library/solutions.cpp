#include "features/library/solutions.hpp"

#include "support/crypto.hpp"

namespace tickhall::library {

void add_solution(storage::Connection& sql, const SolutionKey& key, const std::string& code, std::int64_t result) {
  sql.run(R"(INSERT INTO solutions (player_id, game, records, code_hash, code, result_id)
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

bool has_solved(storage::Connection& sql, const SolutionKey& key) {
  return !sql.run("SELECT 1 FROM solutions WHERE player_id = $1 AND game = $2 AND records = $3 LIMIT 1",
                  {key.player, key.game, key.records})
              .empty();
}

}  // namespace tickhall::library
