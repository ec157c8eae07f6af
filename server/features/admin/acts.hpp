#pragma once

// What the admin page and the operator's commands both do. Each act logs itself, unless it was done already, and throws
// a Refusal if it cannot be done.

#include <string_view>
#include <vector>

#include "features/accounts/login_links.hpp"
#include "features/accounts/secrets.hpp"
#include "features/admin/log.hpp"
#include "storage/database.hpp"

namespace tickhall::admin {

/// By id or name. Throws a Refusal for nobody's, a house bot's or a deleted player's.
Player chosen_player(storage::Connection& sql, std::string_view given);

void promote(storage::Connection& sql, const Actor& actor, const PlayerId& player);
/// Refuses the last admin.
void demote(storage::Connection& sql, const Actor& actor, const PlayerId& player);
void demote_even_if_last(storage::Connection& sql, const Actor& actor, const PlayerId& player);

/// Refuses the last admin, and the actor.
void ban(storage::Connection& sql, const Actor& actor, const PlayerId& player);
void unban(storage::Connection& sql, const Actor& actor, const PlayerId& player);

/// Locks the name too.
Player rename(storage::Connection& sql, const Actor& actor, const Player& player, std::string_view name);
void unlock_name(storage::Connection& sql, const Actor& actor, const PlayerId& player);

accounts::LoginLink give_login_link(storage::Connection& sql, const Actor& actor, const PlayerId& player);
accounts::Secrets reset_password(storage::Database& database, const Actor& actor, const PlayerId& player);

/// Returns the match's players.
std::vector<Player> strike(storage::Connection& sql, const Actor& actor, const MatchId& match);

}  // namespace tickhall::admin
