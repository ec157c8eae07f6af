#pragma once

#include "archive/results.hpp"

namespace tickhall::webhooks {

/// Call it after the leaderboards have recorded the result.
void announce_any_record(storage::Connection& sql, const archive::NewResult& stored);

}  // namespace tickhall::webhooks
