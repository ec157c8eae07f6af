#pragma once

#include <vector>

#include "protocol/types.hpp"
#include "storage/connection.hpp"

namespace tickhall::ratings {

/// Unranks any match for good, and returns its players. A match of several seats also loses its effect on their
/// ratings. Throws a Refusal if it has no ranked result.
std::vector<Player> strike(storage::Connection& sql, const MatchId& match);

}  // namespace tickhall::ratings
