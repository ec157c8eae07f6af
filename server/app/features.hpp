#pragma once

#include "app/parts.hpp"
#include "features/accounts/players.hpp"

namespace tickhall::app {

/// Fills `parts.features`. Returns what knows the logins, which sockets need too.
accounts::Players& add_features(Parts& parts);

}  // namespace tickhall::app
