#include "features/tournaments/best.hpp"

#include <algorithm>
#include <limits>

#include "features/leaderboards/points.hpp"

namespace tickhall::tournaments {
namespace {

/// Up to 100. In a puzzle it is what the level would be worth in the game's standings.
std::int64_t points_of(const games::Game& game, const Key& own, const Key& record) {
  constexpr std::int64_t most = 100;
  if (!has_scores(game)) return leaderboards::points_for({own[0], own[1]}, {record[0], record[1]});
  return own[0] >= 0 ? 0 : most * own[0] / std::min(own[0], record[0]);
}

}  // namespace

void read_bests(storage::Connection& sql, const Tournament& tournament, std::span<Standing> entrants) {
  if (entrants.empty()) return;
  for (const storage::Row& row :
       sql.run(R"(
           SELECT entrants.player_id, variants.position, match_id, first_key, second_key, result_id
           FROM entrants CROSS JOIN tournament_variants AS variants CROSS JOIN tournament_tries AS best
           WHERE entrants.tournament_id = $1 AND entrants.player_id BETWEEN $2 AND $3
             AND variants.tournament_id = $1 AND best.tournament_id = $1 AND best.match_id =
               (SELECT own.match_id FROM tournament_tries AS own
                WHERE own.tournament_id = $1 AND own.player_id = entrants.player_id AND own.position = variants.position
                  AND own.first_key IS NOT NULL
                  AND (SELECT unranked = '' AND barred_from <> $4 FROM results WHERE id = own.result_id)
                ORDER BY own.first_key, own.second_key, own.result_id LIMIT 1))",
               {tournament.id, entrants.front().player.id, entrants.back().player.id, tournament.by})) {
    const PlayerId& player = row.text("player_id");
    const auto entrant = std::ranges::lower_bound(
        entrants, player, {}, [](const Standing& each) -> const PlayerId& { return each.player.id; });
    if (entrant == entrants.end() || entrant->player.id != player) continue;
    entrant->bests.push_back({static_cast<std::size_t>(row.integer("position")),
                              {row.integer("first_key"), row.integer("second_key")},
                              row.text("match_id")});
    entrant->reached = std::max(entrant->reached, row.integer("result_id"));
  }
}

std::vector<Key> records_among(const Tournament& tournament, std::span<const Standing> entrants) {
  constexpr std::int64_t none = std::numeric_limits<std::int64_t>::max();
  std::vector<Key> records(tournament.variants.size(), {none, none});
  for (const Standing& entrant : entrants) {
    for (const BestTry& best : entrant.bests) {
      Key& record = records.at(best.variant);
      record = {std::min(record[0], best.key[0]), std::min(record[1], best.key[1])};
    }
  }
  return records;
}

void score_bests(const Tournament& tournament, std::span<const Key> records, Standing& entrant) {
  if (entrant.bests.empty()) return;
  for (const BestTry& best : entrant.bests)
    entrant.points += points_of(*tournament.game, best.key, records[best.variant]);
  entrant.key = records.size() == 1 ? entrant.bests[0].key : Key{-entrant.points, -std::ssize(entrant.bests)};
}

Measures measures_of(const Tournament& tournament, const Key& key) {
  Measures measures;
  for (const games::Measure& measure : tournament.game->measures) {
    const std::int64_t value = measure.id == tournament.by ? key[0] : key[1];
    measures.emplace(measure.id, measure.best == games::Best::high ? -value : value);
  }
  return measures;
}

}  // namespace tickhall::tournaments
