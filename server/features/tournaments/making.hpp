#pragma once

// What a host may ask for. Each function throws a Refusal that names the first fault.

#include "features/tournaments/tournament.hpp"
#include "protocol/fields.hpp"

namespace tickhall::tournaments {

/// Stores it, unless the body's `key` has made one already.
TournamentId make_tournament(storage::Connection& sql, const PlayerId& host, const Fields& body, Moment now);

void change_tournament(storage::Connection& sql, Tournament tournament, const Fields& body, Moment now);

/// Later weeks keep their time.
void end_early(storage::Connection& sql, Tournament tournament, Moment now);

}  // namespace tickhall::tournaments
