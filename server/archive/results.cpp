#include "archive/results.hpp"

#include <algorithm>
#include <deque>

#include "archive/players.hpp"
#include "protocol/json.hpp"

namespace tickhall::archive {
namespace {

using storage::Connection;
using storage::Row;

/// From a row for each seat.
Result result_of(const MatchId& match, const games::Outcome& outcome, const storage::Rows& seats) {
  Result result{.match = match,
                .game = seats.at(0).text("game"),
                .variant = seats[0].text("variant"),
                .unranked = outcome.unranked,
                .records = seats[0].text("records")};
  for (const Row& seat : seats) {
    if (seat.is_null("id")) continue;
    const games::SeatOutcome& own = outcome.seats.at(result.seats.size());
    result.seats.push_back({read_participant(seat), own.measures, own.rank});
  }
  return result;
}

void insert_rows(Connection& sql, std::vector<InsertedResult>& all) {
  std::deque<std::string> measures;
  std::vector<storage::Parameter> values;
  for (const auto& [result, ids, finished_at] : all) {
    for (std::int64_t index = 0; const SeatResult& seat : result.seats) {
      values.insert(values.end(),
                    {result.match, index++, seat.player.id, measures.emplace_back(dump_measures(seat.measures)),
                     seat.rank, result.unranked ? name_of(*result.unranked) : std::string_view(), finished_at});
    }
  }
  const std::vector<storage::Rows> inserted =
      sql.run_for_each(R"(INSERT INTO results (match_id, seat, player_id, measures, rank, unranked, finished_at)
                          VALUES ($1, $2, $3, $4, $5, $6, $7) RETURNING id)",
                       7, values);
  for (std::size_t next = 0; InsertedResult & each : all) {
    while (each.ids.size() < each.result.seats.size()) each.ids.push_back(inserted.at(next++).at(0).integer());
  }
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

std::vector<InsertedResult> insert_results(Connection& sql, std::span<const matches::Progress> progress, Moment now) {
  std::vector<storage::Parameter> ended;
  for (const matches::Progress& each : progress) {
    if (each.outcome) ended.emplace_back(each.match);
  }
  const std::vector<storage::Rows> seats = sql.run_for_each(R"(
      SELECT game, variant, records, players.id, name, kind, look, unlisted
      FROM matches LEFT JOIN seats ON match_id = matches.id LEFT JOIN players ON players.id = player_id
      WHERE matches.id = $1 ORDER BY seat)",
                                                            1, ended);
  std::vector<InsertedResult> all;
  for (const matches::Progress& each : progress) {
    if (!each.outcome) continue;
    all.push_back(
        {result_of(each.match, *each.outcome, seats.at(all.size())), {}, std::min(now, each.stopped_at.value_or(now))});
  }
  insert_rows(sql, all);
  return all;
}

Result record_result(Connection& sql, InsertedResult inserted, const games::Outcome& outcome,
                     const RecordResult& record) {
  record(sql, {inserted.result, outcome, std::move(inserted.ids), inserted.finished_at});
  sql.send("DELETE FROM seats WHERE match_id = $1", {inserted.result.match});
  return std::move(inserted.result);
}

std::optional<Result> read_result(Connection& sql, const matches::Header& header) {
  Result result{.match = header.id, .game = header.game, .variant = header.variant, .records = header.records};
  for (const Row& row : sql.run(R"(SELECT players.id, name, kind, look, unlisted, measures, rank, unranked,
                                          rating_before, rating_after, provisional
                                   FROM results JOIN players ON players.id = player_id
                                   WHERE match_id = $1 ORDER BY seat)",
                                {header.id})) {
    result.seats.push_back({read_participant(row), parse_measures(row.text("measures")), row.integer("rank")});
    result.seats.back().unranked = unranked_named(row.text("unranked"));
    result.seats.back().rating = read_rating_change(row);
  }
  if (result.seats.empty()) return std::nullopt;
  result.published = header.published;
  note_shared_reason(result);
  return result;
}

std::optional<RatingChange> read_rating_change(const Row& row) {
  if (row.is_null("rating_after")) return std::nullopt;
  return RatingChange{row.integer("rating_before"), row.integer("rating_after"), row.flag("provisional")};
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
