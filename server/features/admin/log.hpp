#pragma once

// The log of what admins and the operator's commands have done.

#include <optional>
#include <string_view>

#include "protocol/types.hpp"
#include "storage/connection.hpp"

namespace tickhall::admin {

/// Takes the place of a deleted player's id.
inline constexpr std::string_view deleted_id = "deleted";

/// None for a command in the shell.
using Actor = std::optional<PlayerId>;

/// Call it in the act's own transaction. `act` is a name such as "ban", which the page words. `subject` is the id of
/// the player whom it concerns, or empty. `detail` is any other text, never a secret, and goes when that player does.
void log_act(storage::Connection& sql, const Actor& actor, std::string_view act, std::string_view subject = "",
             std::string_view detail = "");

}  // namespace tickhall::admin
