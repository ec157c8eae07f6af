#pragma once

// The matches that count in the format `best`: the rows of `tournament_tries`.

#include <chrono>

#include "archive/results.hpp"
#include "features/tournaments/tournament.hpp"
#include "matches/log/header.hpp"

namespace tickhall::tournaments {

/// A puzzle's last move may take this long after the end to arrive, be judged and be stored.
inline constexpr std::chrono::milliseconds grace(3000);

/// Makes the match a try in each tournament that its player has entered and that it fits. It takes no round trip.
void note_try(storage::Connection& sql, const matches::Header& header, Moment started_at);

/// Nor does this. Whether the result is ranked is not copied, since that can change.
void note_end_of_try(storage::Connection& sql, const archive::NewResult& stored);

/// Within the limit on tries, of those who are still in the tournament, with the columns match_id and player_id.
storage::Rows unfinished_tries(storage::Connection& sql, const TournamentId& tournament);

/// The limit on tries then holds for both players' together.
void pass_on_tries(storage::Connection& sql, const PlayerId& guest, const PlayerId& account);

}  // namespace tickhall::tournaments
