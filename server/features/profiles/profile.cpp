#include "features/profiles/profile.hpp"

#include <fmt/core.h>

#include <limits>

#include "archive/headers.hpp"
#include "archive/players.hpp"
#include "archive/results.hpp"
#include "features/accounts/player_rows.hpp"
#include "features/groups/roles.hpp"
#include "features/leaderboards/ratings.hpp"
#include "features/leaderboards/standings.hpp"
#include "features/library/solutions.hpp"
#include "games/registry.hpp"
#include "games/visibility.hpp"
#include "protocol/json.hpp"
#include "protocol/messages/accounts.hpp"

namespace tickhall::profiles {
namespace {

using storage::Connection;

/// Of the levels on which the player has a best, the few where it is newest. Private levels are left out.
std::vector<games::Variant> latest_levels(Connection& sql, const games::Game& game, const PlayerId& player) {
  constexpr std::size_t most_shown = 5;
  constexpr std::int64_t most_read = 100;
  std::vector<games::Variant> levels;
  static const std::string select = fmt::format(
      R"(SELECT game, variant, records, {}
         FROM (SELECT result_id FROM bests WHERE player_id = $1 AND period = 'all' AND leaderboard LIKE $2
               ORDER BY result_id DESC LIMIT $3) AS newest
           JOIN results ON results.id = result_id JOIN matches ON matches.id = match_id
         WHERE purpose IN ('plain', 'restored') ORDER BY result_id DESC)",
      archive::published_column);
  for (const storage::Row& row :
       sql.run(select, {player, leaderboards::leaderboard_key(game.id, "%", game.leaderboards.front()), most_read})) {
    if (levels.size() == most_shown) break;
    if (!may_see({}, archive::facts_in(row), games::MatchPart::id)) continue;
    levels.push_back({.id = row.text("variant"), .records = row.text("records")});
  }
  return levels;
}

Json bests_of(Connection& sql, const PlayerId& player) {
  Json bests = Json::array();
  for (const games::Game& game : games::all_games()) {
    for (const games::Variant& variant : has_levels(game) ? latest_levels(sql, game, player) : game.variants) {
      const std::string key = leaderboards::leaderboard_key(game.id, records_of(variant), game.leaderboards.front());
      if (const auto entry = leaderboards::entry_of(sql, key, "all", player)) {
        bests.push_back({{"game", game.id},
                         {"variant", variant.id},
                         {"measures", entry->measures},
                         {"rank", entry->rank},
                         {"match", entry->match}});
      }
    }
  }
  return bests;
}

Json ratings_of(Connection& sql, const PlayerId& player) {
  Json ratings = Json::array();
  for (const games::Game& game : games::all_games()) {
    if (const auto entry = leaderboards::rating_entry_of(sql, game.id, player)) {
      ratings.emplace_back(entry->measures).update({{"game", game.id}, {"rank", entry->rank}});
      if (entry->provisional) ratings.back()["provisional"] = true;
    }
  }
  return ratings;
}

/// The newest results that meet the condition, of those before `before`, which moves on to the last one that is listed.
Json results_of(Connection& sql, const PlayerId& player, std::string_view condition, std::int64_t& before) {
  constexpr std::size_t most_shown = 20;
  constexpr std::int64_t most_read = 100;
  const std::string select = fmt::format(
      R"(SELECT results.id, match_id, game, variant, rank, measures, finished_at, unranked, {},
                (SELECT count(*) FROM results AS others WHERE others.match_id = results.match_id) AS seats
         FROM results JOIN matches ON matches.id = match_id
         WHERE player_id = $1 AND results.id < $2 AND {} ORDER BY results.id DESC LIMIT $3)",
      archive::published_column, condition);
  Json results = Json::array();
  for (const storage::Row& row : sql.run(select, {player, before, most_read})) {
    if (results.size() == most_shown) break;
    if (!may_see({}, archive::facts_in(row), games::MatchPart::id)) continue;
    before = row.integer("id");
    results.push_back(archive::describe_result(row));
  }
  return results;
}

Json standings_of(Connection& sql, const PlayerId& player) {
  Json standings = Json::array();
  for (const games::Game& game : games::all_games()) {
    if (const auto entry = leaderboards::standings_entry_of(sql, game.id, player)) {
      standings.emplace_back(entry->measures).update({{"game", game.id}, {"rank", entry->rank}});
    }
  }
  return standings;
}

Json progress_of(Connection& sql, const PlayerId& player) {
  Json progress = Json::array();
  for (const games::Game& game : games::all_games()) {
    if (!has_levels(game)) continue;
    const auto solved = std::ranges::count(library::solved_among(sql, player, game.id, game.variants), true);
    progress.push_back({{"game", game.id}, {"solved", solved}, {"levels", game.variants.size()}});
  }
  return progress;
}

/// The id of a tournament that is not listed would let anybody see it.
Json places_of(Connection& sql, const PlayerId& player) {
  Json places = Json::array();
  for (const storage::Row& row : sql.run(R"(
           SELECT *, (SELECT count(*) FROM entrants WHERE tournament_id = won.id AND state = 'entered') AS entrants
           FROM (SELECT id, name, game, listed, ends_at, place FROM entrants JOIN tournaments ON id = tournament_id
                 WHERE player_id = $1 AND place IS NOT NULL AND group_id IS NULL ORDER BY ends_at DESC LIMIT 20) AS won
           ORDER BY ends_at DESC)",
                                         {player})) {
    places.push_back(json_of(row, {"place", "entrants", "game", "ends_at"}));
    if (row.flag("listed")) places.back().update(json_of(row, {"id", "name"}));
  }
  return places;
}

storage::Row public_row_of(Connection& sql, std::string_view player, std::string_view viewer) {
  const auto rows = sql.run(R"(SELECT id, name, kind, look, created_at, owner_id FROM players
                               WHERE id = $1 AND standing NOT IN ('deleted', 'banned'))",
                            {player});
  if (rows.empty() || !groups::may_see_player(sql, viewer, player)) {
    throw Refusal(errors::unknown_player, messages::unknown_player({.id = player}));
  }
  return rows[0];
}

}  // namespace

Player public_player_of(Connection& sql, std::string_view player, std::string_view viewer) {
  return archive::read_player(public_row_of(sql, player, viewer));
}

Json profile_of(Connection& sql, std::string_view player, std::string_view viewer) {
  const storage::Row row = public_row_of(sql, player, viewer);
  const PlayerId& id = row.text("id");
  Json profile = {{"player", archive::read_player(row)},
                  {"created_at", to_iso_8601(row.moment("created_at"))},
                  {"bests", bests_of(sql, id)},
                  {"ratings", ratings_of(sql, id)},
                  {"progress", progress_of(sql, id)}};
  std::int64_t before = std::numeric_limits<std::int64_t>::max();
  profile["recent"] = results_of(sql, id, "purpose <> 'restored'", before);
  // A review can unrank a result long after it has left the recent ones.
  Json withdrawn = results_of(sql, id, "unranked IN ('pace', 'refuted')", before);
  if (!withdrawn.empty()) profile["withdrawn"] = std::move(withdrawn);
  profile["places"] = places_of(sql, id);
  profile["standings"] = standings_of(sql, id);
  if (!row.is_null("owner_id")) profile["owner"] = accounts::find_player(sql, row.text("owner_id")).value();
  return profile;
}

}  // namespace tickhall::profiles
