#include "features/ratings/changes.hpp"

#include "features/leaderboards/ratings.hpp"

namespace tickhall::ratings {
namespace {

using storage::Connection;
using storage::Row;

/// After some of its changes were undone or restored. Its entry leads to its latest match that still has a replay, or
/// else to that of `result`.
void store_revised(Connection& sql, Rating rating, std::int64_t result) {
  rating.opponents = sql.integer(R"(SELECT count(DISTINCT opponent_id) FROM rating_changes
                                WHERE player_id = $1 AND game = $2 AND undone = 0)",
                                 {rating.player, rating.game});
  const storage::Rows latest = sql.run(R"(SELECT result_id FROM rating_changes JOIN results ON results.id = result_id
                                            JOIN matches ON matches.id = match_id
                                          WHERE rating_changes.player_id = $1 AND rating_changes.game = $2
                                            AND log_expired = 0
                                          ORDER BY rated_at DESC, result_id DESC LIMIT 1)",
                                       {rating.player, rating.game});
  store_rating(sql, rating, latest.empty() ? result : latest[0].integer());
}

void settle_losses_to(Connection& sql, const PlayerId& opponent, bool banned) {
  const std::int64_t undone = banned ? 1 : 0;
  const storage::Rows losses = sql.run(R"(SELECT player_id, game, sum(gain) AS gain, max(result_id) AS result_id
                                          FROM rating_changes WHERE opponent_id = $1 AND gain < 0 AND undone <> $2
                                          GROUP BY player_id, game)",
                                       {opponent, undone});
  sql.send("UPDATE rating_changes SET undone = $2 WHERE opponent_id = $1 AND gain < 0", {opponent, undone});
  for (const Row& loss : losses) {
    Rating rating = read_rating(sql, loss.text("player_id"), loss.text("game"));
    if (rating.matches == 0) continue;  // Its player has been deleted.
    rating.skill.mean += banned ? -loss.integer("gain") : loss.integer("gain");
    store_revised(sql, rating, loss.integer("result_id"));
  }
}

}  // namespace

Rating read_rating(Connection& sql, const PlayerId& player, const std::string& game) {
  return read_ratings(sql, {&player, 1}, game).at(0);
}

std::vector<Rating> read_ratings(Connection& sql, std::span<const PlayerId> players, const std::string& game) {
  std::vector<storage::Parameter> values;
  for (const PlayerId& player : players) values.insert(values.end(), {player, game});
  std::vector<Rating> ratings;
  for (const storage::Rows& rows : sql.run_for_each(
           "SELECT mean, deviation, matches, opponents FROM ratings WHERE player_id = $1 AND game = $2", 2, values)) {
    ratings.push_back({.player = players[ratings.size()], .game = game});
    if (rows.empty()) continue;
    ratings.back().skill = {rows[0].integer("mean"), rows[0].integer("deviation")};
    ratings.back().matches = rows[0].integer("matches");
    ratings.back().opponents = rows[0].integer("opponents");
  }
  return ratings;
}

void store_rating(Connection& sql, const Rating& rating, std::int64_t result) {
  if (rating.matches <= 0) {
    sql.send("DELETE FROM ratings WHERE player_id = $1 AND game = $2", {rating.player, rating.game});
    return leaderboards::unlist_rating(sql, rating.game, rating.player);
  }
  sql.send(R"(INSERT INTO ratings (player_id, game, mean, deviation, matches, opponents) VALUES ($1, $2, $3, $4, $5, $6)
             ON CONFLICT (player_id, game) DO UPDATE SET mean = $3, deviation = $4, matches = $5, opponents = $6)",
           {rating.player, rating.game, rating.skill.mean, rating.skill.deviation, rating.matches, rating.opponents});
  leaderboards::list_rating(sql, rating.game, rating.player, {rating_of(rating.skill), is_provisional(rating), result});
}

std::vector<std::vector<PlayerId>> repeated_opponents(Connection& sql, std::span<const PlayerId> players,
                                                      std::string_view game, Moment now) {
  constexpr std::int64_t most_matches_a_day = 3;
  constexpr std::chrono::days day(1);
  const Moment midnight = std::chrono::floor<std::chrono::days>(now);
  std::vector<storage::Parameter> values;
  for (const PlayerId& player : players) {
    values.insert(values.end(), {player, game, midnight, midnight + day, most_matches_a_day});
  }
  std::vector<std::vector<PlayerId>> opponents;
  for (const storage::Rows& rows : sql.run_for_each(R"(
         SELECT opponent_id FROM rating_changes WHERE player_id = $1 AND game = $2 AND rated_at >= $3 AND rated_at < $4
         GROUP BY opponent_id HAVING count(*) >= $5)",
                                                    5, values)) {
    opponents.emplace_back();
    for (const Row& row : rows) opponents.back().push_back(row.text());
  }
  return opponents;
}

void settle_ban(Connection& sql, const PlayerId& player) {
  for (const Row& row : sql.run("SELECT id, banned FROM players WHERE id = $1 OR owner_id = $1", {player})) {
    settle_losses_to(sql, row.text("id"), row.integer("banned") != 0);
  }
}

void unrate(Connection& sql, const MatchId& match) {
  for (const Row& seat :
       sql.run(R"(SELECT results.id, player_id, game FROM results JOIN matches ON matches.id = match_id
                                    WHERE match_id = $1 AND rating_after IS NOT NULL)",
               {match})) {
    const std::int64_t result = seat.integer("id");
    Rating rating = read_rating(sql, seat.text("player_id"), seat.text("game"));
    for (const Row& change : sql.run(
             "DELETE FROM rating_changes WHERE result_id = $1 RETURNING gain, deviation_change, undone", {result})) {
      const Skill surer{.mean = 0, .deviation = change.integer("deviation_change")};
      const std::int64_t gain = change.flag("undone") ? 0 : change.integer("gain");
      rating.skill.mean -= gain - cautious_estimate(surer);
      rating.skill.deviation -= surer.deviation;
    }
    --rating.matches;
    store_revised(sql, rating, result);
    sql.send("UPDATE results SET rating_before = NULL, rating_after = NULL WHERE id = $1", {result});
  }
}

}  // namespace tickhall::ratings
