#pragma once

#include "protocol/refusal.hpp"
#include "protocol/types.hpp"
#include "storage/connection.hpp"

namespace tickhall::accounts {

/// Closes the sockets of a player and their bots, refuses their logins and unlists them. Nothing is deleted.
void ban(storage::Connection& sql, const PlayerId& player);

/// A bot that was banned for itself stays so.
void unban(storage::Connection& sql, const PlayerId& player);

Refusal banned();

/// Reads the columns id, name, kind, look and banned.
Player unless_banned(const storage::Row& row);

}  // namespace tickhall::accounts
