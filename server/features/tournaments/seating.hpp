#pragma once

// Who is ready in the format `rounds`, and making their matches. All that it knows is in the database, and each
// function that writes takes a transaction that no other write runs beside. So any server can go on where another
// stopped.

#include <chrono>
#include <cstdint>
#include <set>
#include <utility>
#include <vector>

#include "features/tournaments/tournament.hpp"

namespace tickhall::tournaments {

/// A `ready` is answered within this time. A socket that does not then ask again is taken to be gone.
inline constexpr std::chrono::seconds longest_answer(5);

using EntrantKey = std::pair<TournamentId, PlayerId>;

struct Offer {
  EntrantKey entrant;
  /// A match of theirs that they need not be told of.
  MatchId after;
};

struct Turn {
  enum class State : std::uint8_t { waiting, seated, paused, over, not_entered };

  State state = State::waiting;
  MatchId match;
  bool warm_up = false;
};

/// Marks those of them as ready who are free, and gives each one's turn.
std::vector<Turn> note_ready(storage::Connection& sql, const std::vector<Offer>& offers, Moment now);
void note_unready(storage::Connection& sql, const EntrantKey& entrant);
std::set<EntrantKey> ready_entrants(storage::Connection& sql);

/// Throws a Refusal if the player has not entered, or the format is another.
void set_paused(storage::Connection& sql, const Tournament& tournament, const PlayerId& player, bool paused);

/// Those for which seat_entrants() has something to do.
std::vector<TournamentId> tournaments_to_seat(storage::Connection& sql, Moment now);

/// Stores the matches of those who are ready, who then are so no more. It returns how many it has made.
std::size_t seat_entrants(storage::Connection& sql, const Tournament& tournament, Moment now);

}  // namespace tickhall::tournaments
