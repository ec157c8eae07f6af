#pragma once

// Which solutions a match shows to those who see it.

#include <optional>
#include <span>

#include "features/shown/levels.hpp"

namespace tickhall::shown {

/// A solo match with no solution of its own may lack only the last move, or hold a machine that was never submitted.
/// So it counts as showing those that its player has found.
Solutions solutions_found_by(storage::Connection& sql, const SolutionKey& key);

/// To somebody who had no seat in it. A solo match that could begin from its player's earlier solutions shows those
/// too.
Solutions solutions_in_replay(storage::Connection& sql, const Result& result);

/// To the racer in that seat, or without one to a spectator.
Solutions solutions_seen_live(const games::Game& game, std::span<const games::SeatOutcome> seats,
                              std::optional<SeatIndex> viewer);

}  // namespace tickhall::shown
