#pragma once

// A group's code has ten digits: its length tells it from other codes, and it must withstand guesses for years.

#include <optional>
#include <string>
#include <string_view>

#include "features/groups/roles.hpp"

namespace tickhall::groups {

/// One that no group has.
std::string draw_code(storage::Connection& sql);

/// Null too if its last owner has been deleted, since the upkeep will delete the group.
std::optional<GroupId> group_with_code(storage::Connection& sql, std::string_view typed);

}  // namespace tickhall::groups
