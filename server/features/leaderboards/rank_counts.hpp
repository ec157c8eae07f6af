#pragma once

// A leaderboard's entries are cut, in order, into spans of about 128, and its spans into sections of 64. Triggers count
// the entries of each. A rank is then a sum over the sections, one section's spans and one span's entries, however the
// measures are spread. The cuts bear only on speed, so a chore moves them.

#include <array>
#include <cstdint>
#include <string_view>

#include "storage/connection.hpp"

namespace tickhall::leaderboards {

/// The accounts, or else the bots, on one leaderboard in one period.
struct ListingKey {
  std::string_view leaderboard;
  std::string_view period;
  std::string_view standing;
};

/// How many entries have a lower key.
std::int64_t count_better(storage::Connection& sql, const ListingKey& listing, std::array<std::int64_t, 2> key);

bool has_uneven_span(storage::Connection& sql);

/// A Step. It cuts a span that has grown, or removes an empty one. Its transaction must change no bests, since
/// PostgreSQL counts those only as it commits.
bool recut_span(storage::Connection& sql);

}  // namespace tickhall::leaderboards
