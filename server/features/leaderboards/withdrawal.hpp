#pragma once

#include <cstdint>

#include "protocol/types.hpp"
#include "storage/connection.hpp"

namespace tickhall::leaderboards {

/// Unranks a stored solo result, given by its id in `results`. Wherever it was listed, its player's next best takes
/// its place.
void withdraw(storage::Connection& sql, std::int64_t result, Unranked reason);

/// The same for one that stays ranked, but has lost its replay or been barred from a leaderboard. It takes back the
/// places that it may still have.
void unlist(storage::Connection& sql, std::int64_t result);

}  // namespace tickhall::leaderboards
