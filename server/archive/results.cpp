#include "archive/results.hpp"

#include "archive/headers.hpp"
#include "archive/players.hpp"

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
  return inserted.at(0).integer();
}

}  // namespace

Result store_result(Connection& sql, const MatchId& match, const games::Outcome& outcome, Moment now,
                    const RecordResult& record) {
  const Row row = sql.run("SELECT game, variant, records FROM matches WHERE id = $1", {match}).at(0);
  Result result{.match = match,
                .game = row.text("game"),
                .variant = row.text("variant"),
                .ranked = outcome.ranked,
                .records = row.text("records")};
  NewResult stored{result, outcome, {}, now};
  for (const Player& player : seated_players(sql, match)) {
    const SeatIndex index = result.seats.size();
    result.seats.push_back({player, outcome.seats.at(index).measures, outcome.seats[index].rank});
    stored.ids.push_back(insert_result(sql, result, index, now));
  }
  record(sql, stored);
  sql.run("DELETE FROM seats WHERE match_id = $1", {match});
  return result;
}

std::optional<Result> read_result(Connection& sql, const matches::Header& header) {
  Result result{.match = header.id, .game = header.game, .variant = header.variant, .records = header.records};
  for (const Row& row : sql.run(R"(SELECT players.id, name, kind, measures, rank, ranked, rating_before, rating_after
                                   FROM results JOIN players ON players.id = player_id
                                   WHERE match_id = $1 ORDER BY seat)",
                                {header.id})) {
    result.seats.push_back({read_player(row), parse_measures(row.text("measures")), row.integer("rank")});
    result.ranked = row.integer("ranked") != 0;
    if (!row.is_null("rating_after"))
      result.seats.back().rating = {row.integer("rating_before"), row.integer("rating_after")};
  }
  return result.seats.empty() ? std::nullopt : std::optional(result);
}

}  // namespace tickhall::archive
