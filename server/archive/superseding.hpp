#pragma once

// Which solo match a new one takes the place of.

#include <span>

#include "matches/log/store.hpp"
#include "storage/connection.hpp"
#include "support/time.hpp"

namespace tickhall::archive {

/// Makes two servers that store starts of one player take turns, so that the second sees what the first stored.
void lock_starting_players(storage::Connection& sql, std::span<const matches::Header> headers);

/// For headers that have just been stored. A start ends at most one match, and that is itself if a newer one was stored
/// first. The match is marked, so that it is resigned even if the server stops now.
void note_superseded(storage::Connection& sql, std::span<const matches::Header> headers, Moment now,
                     matches::SaveReport& saved);

}  // namespace tickhall::archive
