#pragma once

// Who belongs to a group, and what that lets them see.

#include <cstdint>
#include <string>
#include <string_view>

#include "protocol/types.hpp"
#include "storage/connection.hpp"

namespace tickhall::groups {

using GroupId = std::string;

/// Each may do all that those before it may.
enum class Role : std::uint8_t { none, member, owner };

/// `none` for a group that does not exist, too.
Role role_of(storage::Connection& sql, std::string_view group, std::string_view player);

/// Throws a Refusal if the player has a lower role. To one who is no member, it says that there is no such group.
void check_role(storage::Connection& sql, std::string_view group, std::string_view player, Role least);

/// False if the player is unlisted, and the viewer is neither they, nor in a group with them, nor an admin. A bot
/// counts as its owner. `viewer` is empty for a stranger.
bool may_see_player(storage::Connection& sql, std::string_view viewer, std::string_view player);

}  // namespace tickhall::groups
