#pragma once

#include "accounts/logins.hpp"
#include "support/time.hpp"

namespace tickhall::upkeep {

/// The guest of this login is deleted, and all that was theirs is the account's. Does nothing if it is no guest's.
void merge_guest(storage::Connection& sql, const accounts::LoginId& guest, const PlayerId& account, Moment now);

/// Moves a bounded part of what a merged guest still has, and returns false if that was nothing. In a match where both
/// sat, the guest's seat stays nameless, so that nobody has two.
bool pass_on(storage::Connection& sql, const PlayerId& guest, const PlayerId& heir);

}  // namespace tickhall::upkeep
