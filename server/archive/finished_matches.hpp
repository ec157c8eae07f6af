#pragma once

#include <span>
#include <vector>

#include "archive/results.hpp"

namespace tickhall::archive {

/// Stores matches that were played to their end outside any shard. Nobody started them, so they supersede nothing, and
/// the features hear only of their results. `progress` has each one's whole log and its outcome.
std::vector<Result> store_finished(storage::Connection& sql, std::span<const matches::Header> headers,
                                   std::span<const matches::Progress> progress, const RecordResult& record);

}  // namespace tickhall::archive
