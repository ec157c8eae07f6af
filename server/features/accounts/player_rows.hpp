#pragma once

// The rows of `players`, and the names that they hold.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "features/base/feature.hpp"
#include "protocol/types.hpp"
#include "sockets/login.hpp"
#include "storage/connection.hpp"
#include "support/time.hpp"

namespace tickhall::accounts {

/// Any player, banned and deleted ones too.
std::optional<Player> find_player(storage::Connection& sql, std::string_view id);

/// The account or bot of this name, however its case and spaces are typed. A name that only looks like it finds nobody.
std::optional<Player> find_named(storage::Connection& sql, std::string_view name);

/// The account that a guest has lately been merged into.
std::optional<Player> heir_of(storage::Connection& sql, const PlayerId& guest);

/// The oldest first.
std::vector<Player> bots_of(storage::Connection& sql, const PlayerId& owner);

/// Throws a Refusal for a name that only the operator can give: a reserved or a rude one.
void check_name_is_allowed(storage::Connection& sql, std::string_view name);

/// Throws a Refusal if anyone but `asker` has this tidy name, or one that looks like it.
void check_name_is_free(storage::Connection& sql, std::string_view name, std::string_view asker = "");

/// Gives a player this name, and frees their old one. A guest holds it against nobody. Throws a Refusal if their name
/// is locked, for a bad or taken one, and for a reserved or rude one that is not theirs already.
Player give_name(storage::Connection& sql, const PlayerId& player, std::string_view typed);

/// The same for the operator, whom no lock stops, and who can give a reserved or rude name too.
Player give_any_name(storage::Connection& sql, const PlayerId& player, std::string_view typed);

/// Throws a Refusal if the player has just been deleted.
Player give_look(storage::Connection& sql, const PlayerId& player, Look look);

/// The guest of this login is deleted, and all that was theirs is the account's, their look too if the account has
/// none. Does nothing if it is no guest's.
void merge_guest(storage::Connection& sql, Feature& features, const LoginId& guest, const PlayerId& account,
                 Moment now);

/// Takes away the name, look, secrets and logins of a player and their bots, and unlists them. The row stays, because
/// matches in memory may still refer to it; expiry removes the rest.
void delete_player(storage::Connection& sql, const PlayerId& player, Moment now);

}  // namespace tickhall::accounts
