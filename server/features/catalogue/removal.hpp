#pragma once

// How a level leaves the catalogue. It is then as private as any other level of a player's, and keeps its results.
// Each function does nothing the second time.

#include "features/admin/log.hpp"
#include "features/catalogue/entries.hpp"

namespace tickhall::catalogue {

/// Throws a Refusal unless the player is its author.
void withdraw(storage::Connection& sql, const Entry& entry, const PlayerId& player);

/// Nobody can then publish the same puzzle. It is logged.
void take_down(storage::Connection& sql, const Entry& entry, const admin::Actor& actor);

/// Undoes take_down(), and is logged too.
void restore(storage::Connection& sql, const Entry& entry, const admin::Actor& actor);

}  // namespace tickhall::catalogue
