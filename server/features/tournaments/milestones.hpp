#pragma once

// What is done once in a tournament's life. Each takes a transaction that no other write runs beside.

#include "features/tournaments/tournament.hpp"

namespace tickhall::tournaments {

void note_start(storage::Connection& sql, const TournamentId& id, Moment now);

/// Makes its results final, stores and announces its podium, and makes the next week's.
void close_tournament(storage::Connection& sql, const TournamentId& id, Moment now);

/// After a strike, a ban or the like. It announces nothing.
void correct_podium(storage::Connection& sql, const TournamentId& id);

}  // namespace tickhall::tournaments
