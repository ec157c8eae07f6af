#include "features/leaderboards/reserves.hpp"

#include "features/leaderboards/ranking.hpp"
#include "games/registry.hpp"

namespace tickhall::leaderboards {

bool keep_in_reserve(storage::Connection& sql, const MatchId& match) {
  constexpr std::int64_t most_kept = 3;
  const storage::Rows rows = sql.run(R"(SELECT results.id, player_id, measures, barred_from, game, records
                                        FROM results JOIN matches ON matches.id = match_id
                                        WHERE match_id = $1 AND seats = 1 AND unranked = '')",
                                     {match});
  if (rows.empty()) return false;
  const storage::Row& result = rows[0];
  const games::Game& game = games::game_of(result.text("game"));
  for (const std::string_view by : game.leaderboards) {
    if (by == result.text("barred_from")) continue;
    const std::string leaderboard = leaderboard_key(game.id, result.text("records"), by);
    const auto key = games::sort_key(game, by, parse_measures(result.text("measures")));
    sql.send(R"(INSERT INTO reserves (player_id, leaderboard, result_id, first_key, second_key)
               VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING)",
             {result.text("player_id"), leaderboard, result.integer("id"), key[0], key[1]});
    sql.send(R"(DELETE FROM reserves WHERE player_id = $1 AND leaderboard = $2 AND result_id NOT IN
                 (SELECT result_id FROM reserves WHERE player_id = $1 AND leaderboard = $2
                  ORDER BY first_key, second_key, result_id LIMIT $3))",
             {result.text("player_id"), leaderboard, most_kept});
  }
  return sql.any("SELECT 1 FROM reserves WHERE result_id = $1", {result.integer("id")});
}

}  // namespace tickhall::leaderboards
