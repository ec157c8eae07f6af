#pragma once

// Who a request is from, and whether to believe it.

#include <optional>

#include "features/accounts/players.hpp"
#include "http/request.hpp"

namespace tickhall::accounts {

/// A stale or banned cookie counts as no login. Such a bearer token throws a Refusal, since a program wants to know.
/// So does a request that names another player than its login's.
std::optional<Login> login_if_any(const http::Request& request, Players& players);

/// For a route that anybody may read, and that shows some a little more. It is empty for a stranger, and for a login
/// that login_if_any() would refuse.
PlayerId viewer_of(const http::Request& request, Players& players);

/// Throws a Refusal if there is none.
Login login_of(const http::Request& request, Players& players);

/// The same, and for a guest's or a bot's.
Login account_login_of(const http::Request& request, Players& players);

/// For a route that needs no login, but replaces it. Throws a Refusal if the request names another player.
void check_meant_player(const http::Request& request, Players& players);

}  // namespace tickhall::accounts
