#pragma once

// Storing a match's header and its seats.

#include <algorithm>
#include <set>

#include "matches/log/store.hpp"
#include "storage/connection.hpp"
#include "support/time.hpp"

namespace tickhall::archive {

/// A lobby's is stored again whenever its players change.
void store_header(storage::Connection& sql, const matches::Header& header, Epoch server, Moment now);

/// When a match that is being stored was started.
inline Moment start_of(const matches::Header& header, Moment now) {
  return std::min(header.started_at.value_or(now), now);
}

/// Notes which seats have begun to play, and which have stopped.
void update_seats(storage::Connection& sql, const matches::Progress& progress);

/// Of an unfinished match, by seat.
std::vector<Player> seated_players(storage::Connection& sql, const MatchId& match,
                                   std::size_t most = most_seats_if_large);

/// Those whom a host keeps out of this match.
std::set<PlayerId> removed_players(storage::Connection& sql, const MatchId& match);

}  // namespace tickhall::archive
