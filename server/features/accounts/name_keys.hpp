#pragma once

// The table `name_keys`, by which a name is found and two that look alike are kept apart.

#include <string_view>

#include "protocol/types.hpp"
#include "storage/database.hpp"

namespace tickhall::accounts {

/// Replaces the player's keys. A key that another name has too stays with that one, unless it is this name's login key
/// and only a look-alike of the other.
void store_name_keys(storage::Connection& sql, const PlayerId& player, std::string_view name);

/// For a new player, whose name is known to be free. It waits for no answer from the database.
void store_free_name_keys(storage::Connection& sql, const PlayerId& player, std::string_view name);

/// Brings every key up to date if any was made under another version, since ICU's look-alikes change between releases.
void renew_name_keys(storage::Database& database);

}  // namespace tickhall::accounts
