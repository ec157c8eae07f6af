#pragma once

// Who a request is from, and whether to believe it.

#include <optional>
#include <string>
#include <string_view>

#include "accounts/players.hpp"
#include "web/http.hpp"
#include "web/settings.hpp"

namespace tickhall::web {

/// Throws a Refusal for a request that another site's page made. Programs send no Origin, and pass.
void check_origin(const Request& request, const Settings& settings);

/// A stale or banned cookie counts as no login. Such a bearer token throws a Refusal, since a program wants to know.
/// So does a request that names another player than its login's.
std::optional<accounts::Login> login_if_any(const Request& request, accounts::Players& players);

/// Throws a Refusal if there is none.
accounts::Login login_of(const Request& request, accounts::Players& players);

/// The same, and for a guest's or a bot's.
accounts::Login account_login_of(const Request& request, accounts::Players& players);

/// For a route that needs no login, but replaces it. Throws a Refusal if the request names another player.
void check_meant_player(const Request& request, accounts::Players& players);

}  // namespace tickhall::web
