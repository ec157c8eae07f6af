#pragma once

#include "protocol/types.hpp"
#include "storage/connection.hpp"

namespace tickhall::leaderboards {

/// For a match whose log is about to expire. True if the log must stay, since a strike could list its result: each
/// player keeps three such on each leaderboard, the best of those that are this old.
bool keep_in_reserve(storage::Connection& sql, const MatchId& match);

}  // namespace tickhall::leaderboards
