#pragma once

#include "protocol/types.hpp"
#include "storage/connection.hpp"

namespace tickhall::leaderboards {

/// Takes a solo result off the leaderboards for good, and puts its player's next best in its place. Returns that
/// player. Throws a Refusal for any other match.
Player strike(storage::Connection& sql, const MatchId& match);

}  // namespace tickhall::leaderboards
