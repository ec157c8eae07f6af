#pragma once

#include <nlohmann/json_fwd.hpp>

#include "storage/connection.hpp"
#include "support/time.hpp"

namespace tickhall::highlights {

/// Those of the latest results that lead a leaderboard of all time, the newest first.
nlohmann::json new_records(storage::Connection& sql);

/// People's best runs of today, of this week and of the last, in the game that the house bots play.
nlohmann::json best_recent_runs(storage::Connection& sql, Moment now);

}  // namespace tickhall::highlights
