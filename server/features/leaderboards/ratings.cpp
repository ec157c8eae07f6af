#include "features/leaderboards/ratings.hpp"

#include <cmath>

#include "features/leaderboards/skill.hpp"

namespace tickhall::leaderboards {
namespace {

using storage::Connection;

constexpr double million = 1e6;

std::string ratings_key(std::string_view game) {
  return leaderboard_key(game, "", "rating");
}

Skill skill_of(Connection& sql, std::string_view game, const PlayerId& player) {
  const auto rows = sql.run("SELECT mean, deviation FROM ratings WHERE player_id = $1 AND game = $2", {player, game});
  if (rows.empty()) return {};
  return {static_cast<double>(rows[0].integer("mean")) / million,
          static_cast<double>(rows[0].integer("deviation")) / million};
}

void store(Connection& sql, Result& result, SeatIndex index, Skill before, Skill after) {
  SeatResult& seat = result.seats.at(index);
  const std::int64_t mean = std::llround(after.mean * million);
  const std::int64_t deviation = std::llround(after.deviation * million);
  sql.run(R"(INSERT INTO ratings (player_id, game, mean, deviation, matches) VALUES ($1, $2, $3, $4, 1)
             ON CONFLICT (player_id, game) DO UPDATE SET mean = $3, deviation = $4, matches = ratings.matches + 1)",
          {seat.player.id, result.game, mean, deviation});
  // Read back, so that rounding cannot make the next match start from another number.
  seat.rating = {rating_of(before), rating_of(skill_of(sql, result.game, seat.player.id))};
  const auto rated =
      sql.run("UPDATE results SET rating_before = $3, rating_after = $4 WHERE match_id = $1 AND seat = $2 RETURNING id",
              {result.match, static_cast<std::int64_t>(index), seat.rating->before, seat.rating->after});
  sql.run(R"(INSERT INTO bests (leaderboard, period, player_id, standing, first_key, second_key, result_id)
             SELECT $1, 'all', id, standing, $3, 0, $4 FROM players WHERE id = $2
             ON CONFLICT (player_id, leaderboard, period) DO UPDATE SET first_key = $3, result_id = $4)",
          {ratings_key(result.game), seat.player.id, -seat.rating->after, rated.at(0).integer()});
}

std::vector<SeatIndex> seats_of(Connection& sql, const MatchId& match, std::string_view standing) {
  std::vector<SeatIndex> seats;
  for (const storage::Row& row : sql.run("SELECT seat FROM results JOIN players ON players.id = player_id WHERE "
                                         "match_id = $1 AND standing = $2 ORDER BY seat",
                                         {match, standing})) {
    seats.push_back(static_cast<SeatIndex>(row.integer()));
  }
  return seats;
}

void show_rating(Connection& sql, std::string_view game, Entry& entry) {
  const auto rows = sql.run("SELECT matches FROM ratings WHERE player_id = $1 AND game = $2", {entry.player.id, game});
  entry.measures = {{"rating", -entry.position.key[0]}, {"matches", rows.at(0).integer()}};
}

}  // namespace

void rate(Connection& sql, Result& result) {
  for (const std::string_view standing : {"account", "bot"}) {
    const std::vector<SeatIndex> seats = seats_of(sql, result.match, standing);
    if (seats.size() < 2) continue;
    std::vector<Contestant> contestants;
    for (const SeatIndex index : seats) {
      const SeatResult& seat = result.seats.at(index);
      // A lock, since another server may be rating another of their matches.
      sql.run("UPDATE players SET seen_at = seen_at WHERE id = $1", {seat.player.id});
      contestants.push_back({skill_of(sql, result.game, seat.player.id), seat.rank});
    }
    const std::vector<Skill> after = skills_after(contestants);
    for (std::size_t at = 0; at < seats.size(); ++at) store(sql, result, seats[at], contestants[at].skill, after[at]);
  }
}

Page read_ratings(Connection& sql, std::string_view game, Query query) {
  query.leaderboard = ratings_key(game);
  query.period = "all";
  Page page = read_page(sql, query);
  for (Entry& entry : page.entries) show_rating(sql, game, entry);
  if (page.own) show_rating(sql, game, *page.own);
  return page;
}

std::optional<Entry> rating_entry_of(Connection& sql, std::string_view game, const PlayerId& player) {
  std::optional<Entry> entry = entry_of(sql, ratings_key(game), "all", player);
  if (entry) show_rating(sql, game, *entry);
  return entry;
}

}  // namespace tickhall::leaderboards
