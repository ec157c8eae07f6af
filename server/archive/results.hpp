#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "matches/log/store.hpp"
#include "storage/connection.hpp"
#include "support/time.hpp"

namespace tickhall::archive {

/// A result inside the transaction that stores it.
struct NewResult {
  /// As its players will be told it, so a change to it reaches them.
  Result& result;
  const games::Outcome& outcome;
  /// The ids of its rows in `results`, by seat.
  std::vector<std::int64_t> ids;
  Moment finished_at;
};

using RecordResult = std::function<void(storage::Connection&, const NewResult&)>;

/// A result whose rows are in `results`, and which no feature has recorded yet.
struct InsertedResult {
  Result result;
  std::vector<std::int64_t> ids;
  Moment finished_at;
};

/// Of each match that has ended, in their order. It takes two round trips, however many they are.
std::vector<InsertedResult> insert_results(storage::Connection& sql, std::span<const matches::Progress> progress,
                                           Moment now);

/// Lets the features record it, and then frees its seats.
Result record_result(storage::Connection& sql, InsertedResult inserted, const games::Outcome& outcome,
                     const RecordResult& record);

/// Of a stored result. A seat that is unranked already keeps its reason, and with its last seat the match is unranked.
void unrank(storage::Connection& sql, Result& result, SeatIndex seat, Unranked reason);

/// Reads the columns rating_before, rating_after and provisional of `results`.
std::optional<RatingChange> read_rating_change(const storage::Row& row);

/// As a player's lists show it. The row has the columns of `results`, and its match's game, variant and seats taken.
nlohmann::json describe_result(const storage::Row& row);

/// Null while the match is unfinished.
std::optional<Result> read_result(storage::Connection& sql, const matches::Header& header);

}  // namespace tickhall::archive
