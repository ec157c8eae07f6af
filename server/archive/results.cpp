#include "archive/results.hpp"

#include <algorithm>

#include "archive/headers.hpp"
#include "archive/players.hpp"
#include "protocol/json.hpp"

namespace tickhall::archive {
namespace {

using storage::Connection;
using storage::Row;

std::int64_t insert_result(Connection& sql, const Result& result, SeatIndex index, Moment now) {
  const SeatResult& seat = result.seats.at(index);
  const auto inserted =
      sql.run(R"(INSERT INTO results (match_id, seat, player_id, measures, rank, unranked, finished_at)
                                   VALUES ($1, $2, $3, $4, $5, $6, $7) RETURNING id)",
              {result.match, static_cast<std::int64_t>(index), seat.player.id, dump_measures(seat.measures), seat.rank,
               result.unranked ? name_of(*result.unranked) : "", to_unix_ms(now)});
  return inserted.at(0).integer();
}

/// A match none of whose seats is ranked has the reason of its first.
void note_shared_reason(Result& result) {
  if (!std::ranges::all_of(result.seats, [](const SeatResult& seat) { return seat.unranked.has_value(); })) return;
  result.unranked = result.seats.front().unranked;
  for (SeatResult& seat : result.seats) {
    if (seat.unranked == result.unranked) seat.unranked.reset();
  }
}

}  // namespace

Result store_result(Connection& sql, const MatchId& match, const games::Outcome& outcome, Moment now,
                    const RecordResult& record) {
  const Row row = sql.run("SELECT game, variant, records FROM matches WHERE id = $1", {match}).at(0);
  Result result{.match = match,
                .game = row.text("game"),
                .variant = row.text("variant"),
                .unranked = outcome.unranked,
                .records = row.text("records")};
  NewResult stored{result, outcome, {}, now};
  for (const Player& player : seated_players(sql, match)) {
    const SeatIndex index = result.seats.size();
    result.seats.push_back({player, outcome.seats.at(index).measures, outcome.seats[index].rank});
    stored.ids.push_back(insert_result(sql, result, index, now));
  }
  record(sql, stored);
  sql.send("DELETE FROM seats WHERE match_id = $1", {match});
  return result;
}

std::optional<Result> read_result(Connection& sql, const matches::Header& header) {
  Result result{.match = header.id, .game = header.game, .variant = header.variant, .records = header.records};
  for (const Row& row : sql.run(R"(SELECT players.id, name, kind, measures, rank, unranked, rating_before, rating_after,
                                          provisional
                                   FROM results JOIN players ON players.id = player_id
                                   WHERE match_id = $1 ORDER BY seat)",
                                {header.id})) {
    result.seats.push_back({read_player(row), parse_measures(row.text("measures")), row.integer("rank")});
    result.seats.back().unranked = unranked_named(row.text("unranked"));
    result.seats.back().rating = read_rating_change(row);
  }
  if (result.seats.empty()) return std::nullopt;
  note_shared_reason(result);
  return result;
}

std::optional<RatingChange> read_rating_change(const Row& row) {
  if (row.is_null("rating_after")) return std::nullopt;
  return RatingChange{row.integer("rating_before"), row.integer("rating_after"), row.integer("provisional") != 0};
}

Json describe_result(const Row& row) {
  Json result = {{"match", row.text("match_id")},
                 {"game", row.text("game")},
                 {"variant", row.text("variant")},
                 {"seats", row.integer("seats")},
                 {"rank", row.integer("rank")},
                 {"measures", parse_measures(row.text("measures"))},
                 {"ranked", row.text("unranked").empty()},
                 {"finished_at", to_iso_8601(row.moment("finished_at"))}};
  if (!row.text("unranked").empty()) result["unranked"] = row.text("unranked");
  return result;
}

void unrank(Connection& sql, Result& result, SeatIndex seat, Unranked reason) {
  if (result.unranked || result.seats.at(seat).unranked) return;
  sql.send("UPDATE results SET unranked = $3 WHERE match_id = $1 AND seat = $2",
           {result.match, static_cast<std::int64_t>(seat), name_of(reason)});
  result.seats[seat].unranked = reason;
  note_shared_reason(result);
}

}  // namespace tickhall::archive
