#pragma once

#include <vector>

#include "matches/delivery/traffic.hpp"
#include "storage/connection.hpp"
#include "support/time.hpp"

namespace tickhall::archive {

/// What to send to end the daily tries whose day has closed. Their scores stand.
std::vector<matches::Request> overdue_dailies(storage::Connection& sql, Moment now);

/// Forgets the seeds of closed days, which their matches keep, so that the search above stays short.
void forget_closed_days(storage::Connection& sql, Moment now);

/// What to send to end the matches that a stop cut short and that would never end by themselves: those that a newer one
/// replaced, house bots' runs, and matches of several seats that nobody came back to.
std::vector<matches::Request> abandoned_matches(storage::Connection& sql, Moment now);

}  // namespace tickhall::archive
