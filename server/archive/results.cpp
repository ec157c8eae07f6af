#include "archive/results.hpp"

#include "accounts/roster.hpp"
#include "archive/headers.hpp"
#include "games/registry.hpp"
#include "leaderboards/ratings.hpp"
#include "library/solutions.hpp"

namespace tickhall::archive {
namespace {

using storage::Connection;
using storage::Row;

std::int64_t insert_result(Connection& sql, const Result& result, SeatIndex index, Moment now) {
  const SeatResult& seat = result.seats.at(index);
  const auto inserted = sql.run(R"(INSERT INTO results (match_id, seat, player_id, measures, rank, ranked, finished_at)
                                   VALUES ($1, $2, $3, $4, $5, $6, $7) RETURNING id)",
                                {result.match, static_cast<std::int64_t>(index), seat.player.id,
                                 dump_measures(seat.measures), seat.rank, result.ranked ? 1 : 0, to_unix_ms(now)});
  return inserted.at(0).integer(0);
}

}  // namespace

Result store_result(Connection& sql, const MatchId& match, const games::Outcome& outcome, Moment now) {
  const Row row = sql.run("SELECT game, variant, records FROM matches WHERE id = $1", {match}).at(0);
  const games::Game& game = games::game_of(row.text(0));
  const std::string& records = row.text(2);
  Result result{
      .match = match, .game = row.text(0), .variant = row.text(1), .ranked = outcome.ranked, .records = records};
  for (const Player& player : seated_players(sql, match)) {
    const SeatIndex index = result.seats.size();
    const games::SeatOutcome& seat = outcome.seats.at(index);
    result.seats.push_back({player, seat.measures, seat.rank});
    const std::int64_t id = insert_result(sql, result, index, now);
    if (!seat.solution.empty()) library::add_solution(sql, {player.id, game.id, records}, seat.solution, id);
    if (!result.ranked || outcome.seats.size() > 1) continue;
    for (const std::string_view by : game.leaderboards) {
      leaderboards::offer_best(sql, leaderboards::leaderboard_key(game.id, records, by), player,
                               {games::sort_key(game, by, seat.measures), id}, now);
    }
  }
  if (result.ranked && result.seats.size() > 1) leaderboards::rate(sql, result);
  sql.run("DELETE FROM seats WHERE match_id = $1", {match});
  return result;
}

std::optional<Result> read_result(Connection& sql, const matches::Header& header) {
  Result result{.match = header.id, .game = header.game, .variant = header.variant, .records = header.records};
  for (const Row& row : sql.run(R"(SELECT players.id, name, kind, measures, rank, ranked
                                   FROM results JOIN players ON players.id = player_id
                                   WHERE match_id = $1 ORDER BY seat)",
                                {header.id})) {
    result.seats.push_back({accounts::read_player(row, 0), parse_measures(row.text(3)), row.integer(4)});
    result.ranked = row.integer(5) != 0;
  }
  leaderboards::read_rating_changes(sql, result);
  return result.seats.empty() ? std::nullopt : std::optional(result);
}

}  // namespace tickhall::archive
