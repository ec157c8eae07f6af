#include "features/shown/matches.hpp"

#include <algorithm>
#include <iterator>
#include <limits>

#include "games/registry.hpp"

namespace tickhall::shown {
namespace {

/// A solution is then a code that loads at no cost, and the page begins each match with the last one.
bool loads_solutions(const games::Game& game) {
  return game.check_solutions != nullptr;
}

Solutions solutions_found_before(storage::Connection& sql, const SolutionKey& key, std::int64_t result) {
  Solutions solutions;
  for (const storage::Row& row : sql.run(R"(SELECT measures FROM solutions JOIN results ON results.id = result_id
                  WHERE solutions.player_id = $1 AND game = $2 AND records = $3 AND result_id < $4
                  ORDER BY EXISTS (SELECT 1 FROM bests WHERE bests.result_id = results.id) DESC, results.id DESC
                  LIMIT 100)",
                                         {key.player, key.game, key.records, result})) {
    solutions.push_back(parse_measures(row.text()));
  }
  return solutions;
}

}  // namespace

Solutions solutions_found_by(storage::Connection& sql, const SolutionKey& key) {
  return solutions_found_before(sql, key, std::numeric_limits<std::int64_t>::max());
}

Solutions solutions_in_replay(storage::Connection& sql, const Result& result) {
  Solutions solutions;
  for (const SeatResult& seat : result.seats) {
    if (!seat.measures.empty()) solutions.push_back(seat.measures);
  }
  if (result.seats.size() > 1) return solutions;
  const SolutionKey key{result.seats.at(0).player.id, result.game, result.records};
  if (solutions.empty()) return solutions_found_by(sql, key);
  if (loads_solutions(games::game_of(result.game))) {
    const std::int64_t id = sql.integer("SELECT id FROM results WHERE match_id = $1", {result.match});
    std::ranges::copy(solutions_found_before(sql, key, id), std::back_inserter(solutions));
  }
  return solutions;
}

Solutions solutions_seen_live(const games::Game& game, std::span<const games::SeatOutcome> seats,
                              std::optional<SeatIndex> viewer) {
  const games::SeatOutcome* own = viewer ? &seats[*viewer] : nullptr;
  const bool finished = own != nullptr && !own->measures.empty();
  const ToBeat own_solution = finished ? with_solutions(game, {}, {own->measures}) : ToBeat();
  Solutions solutions;
  for (const games::SeatOutcome& seat : seats) {
    const Measures& solution = games::solution_on_view(seat);
    if (&seat == own || solution.empty()) continue;
    // Whoever was sooner and no worse has learned nothing from it.
    if (finished && own->rank < seat.rank && with_solutions(game, own_solution, {solution}) == own_solution) continue;
    solutions.push_back(solution);
  }
  return solutions;
}

}  // namespace tickhall::shown
