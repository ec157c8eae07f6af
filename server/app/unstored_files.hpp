#pragma once

// What the database would not take at a stop waits in a file of the data folder until the next start.

#include "matches/log/unstored.hpp"

namespace tickhall::app {

struct Parts;

/// Logs where it is kept, or why it is lost.
void keep_unstored(Parts& parts, const matches::Unstored& unstored);

/// Stores and removes the files that were kept for this database. Call it before the shards start. Throws a
/// storage::Failure while the database takes no writes, since its matches would go on from too early a point.
void store_kept_files(Parts& parts);

}  // namespace tickhall::app
