#pragma once

#include <cstdint>

#include "protocol/types.hpp"
#include "storage/connection.hpp"

namespace tickhall::leaderboards {

/// Unranks a stored solo result, given by its id in `results`. Wherever it was listed, its player's next best takes
/// its place.
void withdraw(storage::Connection& sql, std::int64_t result, Unranked reason);

}  // namespace tickhall::leaderboards
