#pragma once

#include "features/accounts/players.hpp"
#include "http/request.hpp"

namespace tickhall::admin {

/// Every route under /admin begins with this. It blocks, and throws a Refusal without a login or for anybody else's.
Login admin_of(const http::Request& request, accounts::Players& players);

}  // namespace tickhall::admin
