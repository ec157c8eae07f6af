#pragma once

#include <optional>

#include "features/accounts/players.hpp"
#include "features/shown/levels.hpp"
#include "http/request.hpp"
#include "storage/database.hpp"

namespace tickhall::shown {

/// What the player would have to beat after the replay of this match. Null if it would change nothing.
std::optional<ToBeat> cost_of_replay(storage::Connection& sql, const PlayerId& player, const Result& result);

/// Call before a replay or its frames are sent. It writes only if they cost the caller something, and throws a Refusal
/// if a browser that followed a link would pay that without a warning.
void note_replay(storage::Database& database, accounts::Players& players, const http::Request& request,
                 const Result& result);

}  // namespace tickhall::shown
