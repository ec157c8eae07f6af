#pragma once

#include <cstdint>
#include <nlohmann/json_fwd.hpp>
#include <string_view>

#include "protocol/types.hpp"
#include "storage/connection.hpp"

namespace tickhall::admin {

enum class Among : std::uint8_t { everybody, admins, banned };

/// Guests, accounts and bots, as an AdminPlayersBody. It finds an id, the beginning of anybody's name, and any part of
/// the name of a newer player, an admin or a banned player. So its time does not grow with the number of players.
nlohmann::json search_players(storage::Connection& sql, std::string_view typed, Among among, std::int64_t limit);

/// An AdminPlayer.
nlohmann::json describe_player(storage::Connection& sql, const PlayerId& player);

}  // namespace tickhall::admin
