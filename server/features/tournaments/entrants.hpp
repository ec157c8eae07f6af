#pragma once

// The rows of `entrants`.

#include <optional>
#include <string>
#include <string_view>

#include "features/tournaments/tournament.hpp"

namespace tickhall::tournaments {

/// "entered", "left", "removed" or "marking", or empty for a player who has no part in it.
std::string state_in(storage::Connection& sql, const TournamentId& tournament, std::string_view player);

std::int64_t count_entered(storage::Connection& sql, const TournamentId& tournament);

/// The caller has checked the code. Throws a Refusal if the player cannot enter.
void enter(storage::Connection& sql, const Tournament& tournament, const Player& player, Moment now);

/// Their tries stay, so that coming back gives them no new ones.
void leave(storage::Connection& sql, const Tournament& tournament, const PlayerId& player, Moment now);

/// For good. Throws a Refusal if they never entered.
void remove_entrant(storage::Connection& sql, const Tournament& tournament, std::string_view player);

/// Where both have a part, whatever bars one of them bars the account.
void pass_on_entries(storage::Connection& sql, const PlayerId& guest, const PlayerId& account);

}  // namespace tickhall::tournaments
