#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "protocol/types.hpp"
#include "storage/connection.hpp"

namespace tickhall::profiles {

/// Throws a Refusal for one who is unknown, deleted or banned, or unlisted to this viewer. The default is a stranger.
Player public_player_of(storage::Connection& sql, std::string_view player, std::string_view viewer = "");

/// What the viewer may see of a player: a ProfileBody. Throws the same Refusal.
nlohmann::json profile_of(storage::Connection& sql, std::string_view player, std::string_view viewer);

}  // namespace tickhall::profiles
