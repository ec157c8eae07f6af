#include "features/leaderboards/standings.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "features/leaderboards/points.hpp"
#include "games/registry.hpp"

namespace tickhall::leaderboards {
namespace {

using storage::Connection;
using storage::Row;
using storage::Rows;

/// In one step.
constexpr std::int64_t most_solves_read = 400;
constexpr std::int64_t most_solves_changed = 64;

/// $3 and $4 are the level's first and last leaderboard. For a join, PostgreSQL would read through all bests.
constexpr std::string_view select_solves = R"(
  SELECT solves.player_id, solves.result_id, points, listed, stale,
         (SELECT kind FROM players WHERE id = solves.player_id) AS kind,
         (SELECT first_key FROM bests
          WHERE bests.player_id = solves.player_id AND leaderboard = $3 AND period = 'all') AS first_measure,
         (SELECT second_key FROM bests
          WHERE bests.player_id = solves.player_id AND leaderboard = $3 AND period = 'all') AS tie_break,
         (SELECT first_key FROM bests
          WHERE bests.player_id = solves.player_id AND leaderboard = $4 AND period = 'all') AS second_measure
  FROM solves
  WHERE game = $1 AND records = $2)";

/// Works out the points of some of one level's solvers.
class LevelScorer {
 public:
  LevelScorer(Connection& sql, const games::Game& game, std::string_view records)
      : sql_(&sql),
        game_(&game),
        records_(records),
        first_board_(leaderboard_key(game.id, records, game.leaderboards.front())),
        last_board_(leaderboard_key(game.id, records, game.leaderboards.back())),
        listed_(is_listed()),
        of_people_(records_among("account")),
        of_bots_(records_among("bot")) {}

  /// Of the solves whose `stale` is this, and of those that the level has outdated. True if it has changed any.
  bool score_some(std::int64_t stale) {
    Rows changed = sql_->run(fmt::format("{} AND stale > 0 AND stale = $5 LIMIT $6", select_solves),
                             {game_->id, records_, first_board_, last_board_, stale, most_solves_changed});
    std::ranges::move(next_outdated(), std::back_inserter(changed));
    store(changed);
    return !changed.empty();
  }

 private:
  [[nodiscard]] bool is_listed() const {
    const auto has_them = [this](const games::Variant& variant) { return records_of(variant) == records_; };
    return std::ranges::any_of(game_->variants, has_them) ||
           sql_->any("SELECT 1 FROM levels WHERE game = $1 AND records = $2 AND collection_id IS NOT NULL LIMIT 1",
                     {game_->id, records_});
  }

  /// With one leaderboard, the second measure is that of the best by the first.
  [[nodiscard]] LevelBests bests_in(const Row& row) const {
    return {row.integer_if_any("first_measure"),
            row.integer_if_any(game_->leaderboards.size() == 1 ? "tie_break" : "second_measure")};
  }

  [[nodiscard]] LevelBests records_among(std::string_view standing) const {
    if (!listed_) return {};
    return bests_in(sql_->row(R"(WITH one AS (SELECT first_key, second_key FROM bests
                                              WHERE leaderboard = $1 AND period = 'all' AND standing = $3
                                              ORDER BY first_key, second_key LIMIT 1)
                                 SELECT (SELECT first_key FROM one) AS first_measure,
                                        (SELECT second_key FROM one) AS tie_break,
                                        (SELECT min(first_key) FROM bests
                                         WHERE leaderboard = $2 AND period = 'all' AND standing = $3) AS second_measure)",
                              {first_board_, last_board_, standing}));
  }

  [[nodiscard]] std::int64_t listed() const { return listed_ ? 1 : 0; }

  [[nodiscard]] std::int64_t points_of(const Row& solve) const {
    return listed_ ? points_for(bests_in(solve), solve.text("kind") == "bot" ? of_bots_ : of_people_) : 0;
  }

  [[nodiscard]] bool is_right(const Row& solve) const {
    return solve.integer("points") == points_of(solve) && solve.integer("listed") == listed();
  }

  /// Whenever what the points rest on has changed, all the solvers are gone through anew, a few at each call.
  Rows next_outdated() {
    const std::string basis =
        fmt::format("{} {} {} {} {}", listed(), of_people_[0].value_or(-1), of_people_[1].value_or(-1),
                    of_bots_[0].value_or(-1), of_bots_[1].value_or(-1));
    const Row place = sql_->row(R"(INSERT INTO scored_levels (game, records, basis, stale, resume_after)
                                   VALUES ($1, $2, $3, 0, '')
                                   ON CONFLICT (game, records) DO UPDATE SET basis = $3, stale = 0, resume_after =
                                     CASE WHEN scored_levels.basis = $3 THEN scored_levels.resume_after ELSE '' END
                                   RETURNING resume_after)",
                                {game_->id, records_, basis});
    if (place.is_null()) return {};
    Rows outdated;
    const Rows solves =
        sql_->run(fmt::format("{} AND solves.player_id > $5 ORDER BY solves.player_id LIMIT $6", select_solves),
                  {game_->id, records_, first_board_, last_board_, place.text(), most_solves_read});
    std::string_view last;
    for (const Row& solve : solves) {
      last = solve.text("player_id");
      if (!is_right(solve) && solve.integer("stale") == 0) outdated.push_back(solve);
      if (std::ssize(outdated) == most_solves_changed) break;
    }
    const bool done = std::ssize(solves) < most_solves_read && std::ssize(outdated) < most_solves_changed;
    sql_->send("UPDATE scored_levels SET resume_after = nullif($3, '') WHERE game = $1 AND records = $2",
               {game_->id, records_, done ? "" : last});
    return outdated;
  }

  /// Sums change by the difference, since a player may have solved thousands of levels.
  void store(const Rows& solves) const {
    const std::string standings = standings_key(game_->id);
    for (const Row& solve : solves) {
      const std::string& player = solve.text("player_id");
      const std::int64_t points = points_of(solve);
      sql_->send(
          "UPDATE solves SET points = $4, listed = $5, stale = 0 WHERE player_id = $1 AND game = $2 AND records = $3",
          {player, game_->id, records_, points, listed()});
      if (is_right(solve)) continue;
      // Of equals, the one who solved their last level earlier is listed first.
      sql_->send(R"(INSERT INTO bests (leaderboard, period, player_id, standing, first_key, second_key, result_id)
                    SELECT $1, 'all', id, standing, $3, $4, $5 FROM players WHERE id = $2
                    ON CONFLICT (player_id, leaderboard, period) DO UPDATE
                    SET first_key = bests.first_key + $3, second_key = bests.second_key + $4,
                        result_id = CASE WHEN bests.result_id < $5 THEN $5 ELSE bests.result_id END)",
                 {standings, player, solve.integer("points") - points, solve.integer("listed") - listed(),
                  solve.integer("result_id")});
      if (listed_) continue;
      sql_->send("DELETE FROM bests WHERE leaderboard = $1 AND period = 'all' AND player_id = $2 AND second_key = 0",
                 {standings, player});
    }
  }

  Connection* sql_;
  const games::Game* game_;
  std::string_view records_;
  std::string first_board_;
  std::string last_board_;
  bool listed_;
  LevelBests of_people_;
  LevelBests of_bots_;
};

std::optional<Row> level_to_score(Connection& sql, Scoring which) {
  const Rows levels = sql.run(R"(
    SELECT *, 1 AS turn FROM
      (SELECT game, records, stale FROM solves WHERE stale > 0 ORDER BY stale DESC LIMIT 1) AS solved
    UNION ALL SELECT *, 2 FROM
      (SELECT game, records, stale FROM scored_levels WHERE stale = 1 ORDER BY game, records LIMIT 1) AS changed
    UNION ALL SELECT *, 3 FROM
      (SELECT game, records, stale FROM scored_levels WHERE resume_after IS NOT NULL ORDER BY game, records LIMIT 1) AS begun
    ORDER BY turn)");
  if (levels.empty() || (which == Scoring::fresh && levels[0].integer("turn") == 3)) return std::nullopt;
  return levels[0];
}

void show_points(Entry& entry) {
  entry.measures = {{"points", -entry.position.key[0]}, {"solved", -entry.position.key[1]}};
  entry.match.clear();
}

}  // namespace

bool has_standings(const games::Game& game) {
  return std::ranges::all_of(game.measures, [](const games::Measure& each) { return each.best == games::Best::low; });
}

bool is_news(const games::Game& game, std::string_view variant, std::int64_t first_key, bool has_runner_up) {
  return has_runner_up ||
         (first_key != 0 && !has_standings(game) && games::purpose_of_variant(variant) == games::Purpose::plain);
}

std::string standings_key(std::string_view game) {
  return leaderboard_key(game, "", "points");
}

void note_solve(Connection& sql, const PlayerId& player, const games::Game& game, std::string_view records,
                std::int64_t result) {
  if (!has_standings(game)) return;
  sql.send(R"(INSERT INTO solves (player_id, game, records, result_id, stale) VALUES ($1, $2, $3, $4, 2)
             ON CONFLICT (player_id, game, records) DO UPDATE SET stale = 2)",
           {player, game.id, records, result});
}

void pass_on_solves(Connection& sql, const PlayerId& guest, const PlayerId& account) {
  sql.send(R"(INSERT INTO solves (player_id, game, records, result_id, stale)
             SELECT $2, game, records, result_id, 1 FROM solves WHERE player_id = $1
             ON CONFLICT (player_id, game, records) DO UPDATE SET stale = 1)",
           {guest, account});
  sql.send("DELETE FROM solves WHERE player_id = $1", {guest});
}

bool has_levels_to_score(Connection& sql, Scoring which) {
  return level_to_score(sql, which).has_value();
}

bool score_a_level(Connection& sql, Scoring which, std::set<std::string>& changed) {
  const std::optional<Row> level = level_to_score(sql, which);
  if (!level) return false;
  const std::string& game = level->text("game");
  if (LevelScorer(sql, games::game_of(game), level->text("records")).score_some(level->integer("stale")))
    changed.insert(game);
  return true;
}

Page read_standings(Connection& sql, std::string_view game, Query query) {
  query.leaderboard = standings_key(game);
  query.period = "all";
  Page page = read_page(sql, query);
  for (Entry& entry : page.entries) show_points(entry);
  if (page.own) show_points(*page.own);
  return page;
}

std::optional<Entry> standings_entry_of(Connection& sql, std::string_view game, const PlayerId& player) {
  std::optional<Entry> entry = entry_of(sql, standings_key(game), "all", player);
  if (entry) show_points(*entry);
  return entry;
}

}  // namespace tickhall::leaderboards
