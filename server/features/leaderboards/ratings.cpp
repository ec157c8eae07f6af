#include "features/leaderboards/ratings.hpp"

namespace tickhall::leaderboards {
namespace {

using storage::Connection;

/// Added to a rating that is not provisional, so that it comes before all that are.
constexpr std::int64_t established_bonus = 1'000'000;

void show_rating(Connection& sql, std::string_view game, Entry& entry) {
  const auto rows = sql.run("SELECT matches FROM ratings WHERE player_id = $1 AND game = $2", {entry.player.id, game});
  const std::int64_t listed = -entry.position.key[0];
  entry.provisional = listed < established_bonus / 2;
  entry.measures = {{"rating", entry.provisional ? listed : listed - established_bonus},
                    {"matches", rows.at(0).integer()}};
}

}  // namespace

std::string ratings_key(std::string_view game) {
  return leaderboard_key(game, "", "rating");
}

void list_rating(Connection& sql, std::string_view game, const PlayerId& player, ListedRating listed) {
  const std::int64_t key = -listed.rating - (listed.provisional ? 0 : established_bonus);
  sql.send(R"(INSERT INTO bests (leaderboard, period, player_id, standing, first_key, second_key, result_id)
             SELECT $1, 'all', id, standing, $3, 0, $4 FROM players WHERE id = $2
             ON CONFLICT (player_id, leaderboard, period) DO UPDATE SET first_key = $3, result_id = $4)",
           {ratings_key(game), player, key, listed.result});
}

void unlist_rating(Connection& sql, std::string_view game, const PlayerId& player) {
  sql.send("DELETE FROM bests WHERE player_id = $1 AND leaderboard = $2", {player, ratings_key(game)});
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
