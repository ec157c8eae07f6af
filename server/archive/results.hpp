#pragma once

#include <optional>

#include "games/simulation.hpp"
#include "matches/log/header.hpp"
#include "storage/connection.hpp"
#include "support/time.hpp"

namespace tickhall::archive {

/// Turns the match's seats into results, with the bests, solutions and ratings that follow. The players are read from
/// the seats, since a guest may have become an account meanwhile.
Result store_result(storage::Connection& sql, const MatchId& match, const games::Outcome& outcome, Moment now);

/// Null until the match is over.
std::optional<Result> read_result(storage::Connection& sql, const matches::Header& header);

}  // namespace tickhall::archive
