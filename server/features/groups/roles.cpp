#include "features/groups/roles.hpp"

#include "features/accounts/admins.hpp"
#include "protocol/messages/groups.hpp"
#include "protocol/refusal.hpp"

namespace tickhall::groups {

Role role_of(storage::Connection& sql, std::string_view group, std::string_view player) {
  const storage::Rows rows =
      sql.run("SELECT owner FROM group_members WHERE group_id = $1 AND player_id = $2", {group, player});
  if (rows.empty()) return Role::none;
  return rows[0].integer() == 1 ? Role::owner : Role::member;
}

void check_role(storage::Connection& sql, std::string_view group, std::string_view player, Role least) {
  const Role role = role_of(sql, group, player);
  if (role == Role::none) throw Refusal(errors::unknown_group, messages::unknown_group());
  if (role < least) throw Refusal(errors::not_owner, messages::not_group_owner());
}

bool may_see_player(storage::Connection& sql, std::string_view viewer, std::string_view player) {
  const storage::Rows hidden =
      sql.run("SELECT coalesce(owner_id, id) AS person FROM players WHERE id = $1 AND unlisted = 1", {player});
  if (hidden.empty() || viewer == player || viewer == hidden[0].text()) return true;
  if (accounts::is_admin(sql, PlayerId(viewer))) return true;
  return sql.any(R"(SELECT 1 FROM group_members AS theirs JOIN group_members AS own USING (group_id)
                     WHERE theirs.player_id = $1 AND own.player_id = $2 LIMIT 1)",
                 {hidden[0].text(), viewer});
}

}  // namespace tickhall::groups
