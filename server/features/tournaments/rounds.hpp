#pragma once

// What the matches of the format `rounds` give: the rows of `round_seats`, once they are seated.

#include <optional>
#include <span>
#include <vector>

#include "archive/results.hpp"
#include "features/tournaments/cells.hpp"
#include "features/tournaments/table.hpp"

namespace tickhall::tournaments {

/// One player's, in one round.
struct RoundTimes {
  /// When their previous round ended, if they had one.
  std::optional<Moment> since;
  Moment seated;
  /// When it ended, or they were seated in another.
  Moment ended;
  /// How long their snake lived.
  Tick lived = 0;
};

/// What first place would give them. Short matches in a row give points no faster than long ones, so that cutting them
/// short gains nothing.
std::int64_t worth_of(const games::Game& game, const RoundTimes& times);

/// For any result of several seats. It stores a round's places and points, and pauses whoever keeps idling.
void note_end_of_round(storage::Connection& sql, const archive::NewResult& stored);

/// Works all of its points out again from the stored places, after a strike, a ban or a removal.
void correct_points(storage::Connection& sql, const Tournament& tournament);

/// Fills in the points and keys of these entrants, who are in the order of their ids and leave out nobody between them.
void read_points(storage::Connection& sql, const Tournament& tournament, std::span<Standing> entrants);

/// As cells_of(). A cell's measure is the points of its variant, and its match the one that gave most.
std::vector<std::vector<Cell>> cells_of_rounds(storage::Connection& sql, const Tournament& tournament,
                                               std::span<const Standing> entrants);

/// With the column match_id. Warm-ups are left out.
storage::Rows unfinished_rounds(storage::Connection& sql, const TournamentId& tournament);

/// Of all tournaments, those that may be in no server's memory, and would then never end.
std::vector<MatchId> resting_rounds(storage::Connection& sql, Moment now);

/// Rounds that the guest played while the account was in one count for nobody.
void pass_on_rounds(storage::Connection& sql, const PlayerId& guest, const PlayerId& account);

}  // namespace tickhall::tournaments
