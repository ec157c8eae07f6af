#pragma once

#include <nlohmann/json_fwd.hpp>

#include "protocol/types.hpp"
#include "storage/connection.hpp"

namespace tickhall::admin {

/// An AdminResult, which gives no solution away. Throws a Refusal if the match has no result.
nlohmann::json describe_result(storage::Connection& sql, const MatchId& match);

}  // namespace tickhall::admin
