#pragma once

// Storing a match's header and its seats.

#include "matches/header.hpp"
#include "storage/connection.hpp"
#include "support/time.hpp"

namespace tickhall::archive {

/// A lobby's is stored again whenever its players change.
void store_header(storage::Connection& sql, const matches::Header& header, Epoch server, Moment now);

/// Of an unfinished match, by seat.
std::vector<Player> seated_players(storage::Connection& sql, const MatchId& match);

}  // namespace tickhall::archive
