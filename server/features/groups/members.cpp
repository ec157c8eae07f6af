#include "features/groups/members.hpp"

#include "features/accounts/notices.hpp"
#include "features/accounts/player_rows.hpp"
#include "protocol/messages/groups.hpp"
#include "protocol/refusal.hpp"

namespace tickhall::groups {
namespace {

using storage::Connection;

constexpr std::int64_t most_members = 500;
constexpr std::int64_t most_joined = 100;
constexpr std::int64_t most_owned = 50;

Role role_of_member(Connection& sql, std::string_view group, std::string_view player) {
  const Role role = role_of(sql, group, player);
  if (role == Role::none) throw Refusal(errors::unknown_player, messages::not_a_member());
  return role;
}

bool has_another_owner(Connection& sql, std::string_view group, std::string_view player) {
  return sql.any(R"(SELECT 1 FROM group_members JOIN players ON id = player_id
                    WHERE group_id = $1 AND owner = 1 AND player_id <> $2 AND kind = 'account' AND banned = 0 LIMIT 1)",
                 {group, player});
}

void check_another_owner(Connection& sql, std::string_view group, std::string_view player) {
  if (!has_another_owner(sql, group, player)) throw Refusal(errors::last_owner, messages::last_group_owner());
}

}  // namespace

void check_room(Connection& sql, std::string_view group, std::int64_t newcomers) {
  const std::int64_t room =
      most_members - sql.integer("SELECT count(*) FROM group_members WHERE group_id = $1", {group});
  if (newcomers > room) throw Refusal(errors::group_full, messages::group_full({.most = most_members, .room = room}));
}

void add_member(Connection& sql, std::string_view group, std::string_view player) {
  if (role_of(sql, group, player) != Role::none) return;
  if (sql.any("SELECT 1 FROM group_removals WHERE group_id = $1 AND player_id = $2", {group, player})) {
    throw Refusal(errors::removed, messages::removed_from_group());
  }
  check_room(sql, group, 1);
  if (sql.integer("SELECT count(*) FROM group_members WHERE player_id = $1", {player}) >= most_joined) {
    throw Refusal(errors::too_many_groups, messages::in_too_many_groups({.most = most_joined}));
  }
  sql.send("INSERT INTO group_members (group_id, player_id, joined_at) VALUES ($1, $2, $3)",
           {group, player, current_moment()});
}

void remove_member(Connection& sql, std::string_view group, std::string_view player) {
  if (role_of_member(sql, group, player) == Role::owner) check_another_owner(sql, group, player);
  sql.send("DELETE FROM group_members WHERE group_id = $1 AND player_id = $2", {group, player});
}

void keep_out(Connection& sql, std::string_view group, std::string_view player) {
  sql.send("INSERT INTO group_removals (group_id, player_id, removed_at) VALUES ($1, $2, $3)",
           {group, player, current_moment()});
}

void check_nobody_is_left_without_owner(Connection& sql, std::string_view leaver) {
  for (const storage::Row& group : sql.run(
           R"(SELECT id, name FROM group_members AS own JOIN groups ON id = group_id
              WHERE player_id = $1 AND owner = 1 AND EXISTS
                (SELECT 1 FROM group_members AS others JOIN players ON players.id = others.player_id
                 WHERE others.group_id = own.group_id AND others.player_id <> $1 AND kind <> 'deleted')
              ORDER BY name, id)",
           {leaver})) {
    if (!has_another_owner(sql, group.text("id"), leaver)) {
      throw Refusal(errors::last_owner, messages::deleting_last_group_owner({.name = group.text("name")}));
    }
  }
}

void set_owner(Connection& sql, std::string_view group, std::string_view player, bool owner) {
  if ((role_of_member(sql, group, player) == Role::owner) == owner) return;
  if (owner) {
    if (!sql.any("SELECT 1 FROM players WHERE id = $1 AND kind = 'account'", {player})) {
      throw Refusal(errors::account_required, messages::owner_needs_account());
    }
    const std::int64_t owned =
        sql.integer("SELECT count(*) FROM group_members WHERE player_id = $1 AND owner = 1", {player});
    if (owned >= most_owned) {
      throw Refusal(errors::too_many_groups, messages::owns_too_many_groups({.most = most_owned}));
    }
    // Its maker could otherwise take over that group, by giving the account a new card.
    const GroupId home = group_that_made(sql, player);
    if (!home.empty() && home != group) throw Refusal(errors::in_care, messages::card_cannot_make_group());
    sql.send("DELETE FROM cards WHERE player_id = $1", {player});
  } else {
    check_another_owner(sql, group, player);
  }
  sql.send("UPDATE group_members SET owner = $3 WHERE group_id = $1 AND player_id = $2", {group, player, owner});
}

GroupId group_that_made(Connection& sql, std::string_view player) {
  return sql.text_or_empty("SELECT group_id FROM cards WHERE player_id = $1", {player});
}

void rename_made_account(Connection& sql, const PlayerId& player, std::string_view name) {
  const Player renamed = accounts::give_name(sql, player, name);
  sql.send("UPDATE cards SET made_as = $2 WHERE player_id = $1", {player, renamed.name});
}

void set_listed(Connection& sql, std::string_view player, bool listed) {
  for (const storage::Row& changed :
       sql.run("UPDATE players SET unlisted = $2 WHERE (id = $1 OR owner_id = $1) AND unlisted <> $2 RETURNING id",
               {player, !listed})) {
    accounts::post_notice(sql, accounts::NoticeKind::player_changed, changed.text());
  }
}

}  // namespace tickhall::groups
