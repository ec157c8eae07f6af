#include "features/solution_files/destinations.hpp"

#include <algorithm>
#include <deque>

#include "features/leaderboards/ranking.hpp"

namespace tickhall::solution_files {
namespace {

/// For each level no row, or one.
std::vector<storage::Rows> stored_copies(storage::Connection& sql, const games::Game& game, const PlayerId& player,
                                         const std::vector<const games::Level*>& levels) {
  std::deque<std::string> leaderboards;
  std::vector<storage::Parameter> keys;
  for (const games::Level* level : levels) {
    leaderboards.push_back(leaderboards::leaderboard_key(game.id, level->records, game.leaderboards.front()));
    keys.insert(keys.end(), {game.id, level->records, leaderboards.back(), player});
  }
  return sql.run_for_each(R"(
      SELECT variant, setup, secret, coalesce(
        (SELECT title FROM catalogue WHERE game = $1 AND variant = levels.variant AND listed = 1), title) AS title
      FROM levels WHERE game = $1 AND variant = coalesce(
        (SELECT variant FROM levels WHERE game = $1 AND records = $2 AND collection_id IS NOT NULL LIMIT 1),
        (SELECT variant FROM catalogue WHERE leaderboard = $3 AND listed = 1 LIMIT 1),
        (SELECT variant FROM upload_levels WHERE player_id = $4 AND game = $1 AND records = $2 LIMIT 1)))",
                          4, keys);
}

}  // namespace

Destinations find_destinations(storage::Database& database, const games::Game& game, const PlayerId& player,
                               const games::SolutionFile& file, std::string_view name) {
  Destinations found;
  std::vector<const games::Level*> sought;
  for (const games::FiledSolution& solution : file.solutions) {
    if (solution.fault) continue;
    const games::Level& level = file.levels.at(solution.level);
    const auto [place, is_new] = found.of_records.try_emplace(level.records);
    if (!is_new) continue;
    const auto built_in = std::ranges::find(game.variants, level.records, games::records_of);
    if (built_in == game.variants.end()) {
      sought.push_back(&level);
    } else {
      place->second.variant = *built_in;
    }
  }

  const std::vector<storage::Rows> copies =
      database.read([&](storage::Connection& sql) { return stored_copies(sql, game, player, sought); });
  std::vector<games::Level> unknown;
  for (std::size_t index = 0; index < sought.size(); ++index) {
    const std::string& records = sought[index]->records;
    if (copies[index].empty()) unknown.push_back(*sought[index]);
    for (const storage::Row& row : copies[index]) {
      games::Variant& variant = found.of_records[records].variant;
      variant = {row.text("variant"), row.text("setup"), row.text("title"), records};
      if (!row.is_null("secret")) variant.secret = row.text("secret");
    }
  }
  for (games::LevelFile& levels : game.solution_files->gather(std::move(unknown))) {
    const bool alone = levels.levels.size() == 1;
    found.uploads.push_back(library::upload_of(std::move(levels), alone ? "" : name));
    for (const games::Variant& variant : found.uploads.back().variants) {
      found.of_records[variant.records] = {variant, found.uploads.size() - 1};
    }
  }
  return found;
}

}  // namespace tickhall::solution_files
