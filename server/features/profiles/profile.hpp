#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "protocol/types.hpp"
#include "storage/connection.hpp"

namespace tickhall::profiles {

/// Throws a Refusal for one who is unknown, deleted or banned.
Player public_player_of(storage::Connection& sql, std::string_view player);

/// What anyone may see of a player: a ProfileBody. Throws the same Refusal.
nlohmann::json profile_of(storage::Connection& sql, std::string_view player);

}  // namespace tickhall::profiles
