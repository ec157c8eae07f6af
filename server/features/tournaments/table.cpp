#include "features/tournaments/table.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "archive/players.hpp"
#include "features/tournaments/best.hpp"
#include "features/tournaments/rounds.hpp"

namespace tickhall::tournaments {
namespace {

using storage::Connection;

/// Those with ids from `first` to `last`, in that order, with their results. In `best` they have no points yet.
std::vector<Standing> read_entrants(Connection& sql, const Tournament& tournament, std::string_view first,
                                    std::string_view last) {
  std::vector<Standing> entrants;
  for (const storage::Row& row : sql.run(R"(SELECT id, name, kind, look, entered_at FROM entrants CROSS JOIN players
                  WHERE tournament_id = $1 AND player_id BETWEEN $2 AND $3 AND id = player_id AND state = 'entered'
                    AND standing NOT IN ('banned', 'deleted', $4) ORDER BY player_id)",
                                         {tournament.id, first, last, tournament.listed ? "unlisted" : ""})) {
    entrants.push_back({.player = archive::read_player(row), .entered_at = row.moment("entered_at")});
  }
  (tournament.format == Format::best ? read_bests : read_points)(sql, tournament, entrants);
  return entrants;
}

/// In rounds, nobody has a rank until somebody has a point. Otherwise all who came would win together.
void unrank_without_leader(const Tournament& tournament, const Table& table, Standing& entrant) {
  const bool has_leader = entrant.points > 0 || (!table.entrants.empty() && table.entrants[0].points > 0);
  if (tournament.format == Format::rounds && !has_leader) entrant.key.reset();
}

}  // namespace

Table read_table(Connection& sql, const Tournament& tournament) {
  Table table{.entrants = read_entrants(sql, tournament, "", "~")};
  table.records = records_among(tournament, table.entrants);
  for (Standing& entrant : table.entrants) score_bests(tournament, table.records, entrant);
  std::ranges::sort(table.entrants, {}, [](const Standing& each) {
    return std::tuple(!each.key, each.key, each.reached, -to_unix_ms(each.entered_at),
                      std::string_view(each.player.id));
  });
  for (Standing& entrant : table.entrants) unrank_without_leader(tournament, table, entrant);
  return table;
}

std::optional<Standing> read_standing(Connection& sql, const Tournament& tournament, const Table& table,
                                      const PlayerId& player) {
  std::vector<Standing> found = read_entrants(sql, tournament, player, player);
  if (found.empty()) return std::nullopt;
  score_bests(tournament, table.records, found[0]);
  unrank_without_leader(tournament, table, found[0]);
  return std::move(found[0]);
}

std::optional<std::int64_t> rank_in(const Table& table, const Standing& entrant) {
  if (!entrant.key) return std::nullopt;
  const auto is_ahead = [&](const Standing& other) { return other.key && other.key < entrant.key; };
  return std::ranges::partition_point(table.entrants, is_ahead) - table.entrants.begin() + 1;
}

std::shared_ptr<const Table> TableCache::recent(Connection& sql, const Tournament& tournament) {
  return read_since(sql, tournament, Clock::now() - std::chrono::milliseconds(800));
}

std::shared_ptr<const Table> TableCache::fresh(Connection& sql, const Tournament& tournament) {
  return read_since(sql, tournament, Clock::time_point::max());
}

std::shared_ptr<const Table> TableCache::read_since(Connection& sql, const Tournament& tournament,
                                                    Clock::time_point since) {
  constexpr std::size_t most_kept = 64;
  constexpr std::size_t fewest_worth_keeping = 200;
  std::shared_ptr<Kept> kept;
  {
    const std::scoped_lock lock(mutex_);
    if (const auto found = kept_.find(tournament.id); found != kept_.end()) kept = found->second;
  }
  if (kept) {
    const std::scoped_lock lock(kept->mutex);
    if (kept->read_at < since) {
      kept->table = std::make_shared<const Table>(read_table(sql, tournament));
      kept->read_at = Clock::now();
    }
    return kept->table;
  }
  auto table = std::make_shared<const Table>(read_table(sql, tournament));
  if (table->entrants.size() < fewest_worth_keeping) return table;
  kept = std::make_shared<Kept>();
  kept->table = table;
  kept->read_at = Clock::now();
  const std::scoped_lock lock(mutex_);
  if (kept_.size() >= most_kept) kept_.clear();
  kept_.emplace(tournament.id, std::move(kept));
  return table;
}

}  // namespace tickhall::tournaments
