#pragma once

// The column `players.admin`. It counts only for an account that is neither banned nor deleted.

#include "protocol/types.hpp"
#include "storage/connection.hpp"

namespace tickhall::accounts {

bool is_admin(storage::Connection& sql, const PlayerId& player);

bool has_an_admin(storage::Connection& sql);

/// Whether this is the secret of a link that a server has printed for the first admin, and still works.
bool is_first_admin_link(storage::Connection& sql, std::string_view secret);

/// Throws a Refusal if the player is an admin and nobody else is.
void check_not_last_admin(storage::Connection& sql, const PlayerId& player);

}  // namespace tickhall::accounts
