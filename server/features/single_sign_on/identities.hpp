#pragma once

// Which account an identity logs into. An identity is an issuer and a subject, never a name or an e-mail address.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "features/accounts/players.hpp"

namespace tickhall::single_sign_on {

/// Throws a Refusal if it is banned.
std::optional<Player> account_with(storage::Connection& sql, std::string_view issuer, std::string_view subject);

bool is_linked(storage::Connection& sql, std::string_view issuer, const PlayerId& account);

/// Throws a Refusal if the identity or the account is linked to another.
void link_identity(storage::Connection& sql, std::string_view issuer, std::string_view subject,
                   const PlayerId& account);

/// Gives a new account the first of these names that it may have, with a number after it if it is taken.
Player give_first_name(storage::Connection& sql, const Player& player, std::vector<std::string> names);

}  // namespace tickhall::single_sign_on
