#pragma once

// Changes to who is in a group. The caller has checked who asks. Each throws a Refusal if it would break a rule.

#include <cstdint>
#include <string_view>

#include "features/groups/roles.hpp"

namespace tickhall::groups {

void check_room(storage::Connection& sql, std::string_view group, std::int64_t newcomers);

/// Does nothing for one who is a member already.
void add_member(storage::Connection& sql, std::string_view group, std::string_view player);

void remove_member(storage::Connection& sql, std::string_view group, std::string_view player);

/// For one whom an owner has just removed. It lasts until the code is renewed.
void keep_out(storage::Connection& sql, std::string_view group, std::string_view player);

/// No group passes to a member by itself, since that would put a pupil in charge of the class.
void check_nobody_is_left_without_owner(storage::Connection& sql, std::string_view leaver);

/// Nobody can give a card any more to an account that has been an owner.
void set_owner(storage::Connection& sql, std::string_view group, std::string_view player, bool owner);

/// The group that the player was made in, while they are a plain member of it. Otherwise empty.
GroupId group_that_made(storage::Connection& sql, std::string_view player);

/// For an account that was made in a group. Its card goes on working, with the new name.
void rename_made_account(storage::Connection& sql, const PlayerId& player, std::string_view name);

/// Their bots follow them.
void set_listed(storage::Connection& sql, std::string_view player, bool listed);

}  // namespace tickhall::groups
