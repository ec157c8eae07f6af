#include "features/groups/feature.hpp"

#include "features/groups/members.hpp"
#include "protocol/json.hpp"

namespace tickhall::groups {

std::vector<http::Route> Groups::routes() {
  return all_routes_of(*this, group_routes, card_routes);
}

/// A removal of either keeps the account out, unless it is a member already.
bool Groups::on_merge(storage::Connection& sql, const PlayerId& guest, const PlayerId& account) {
  sql.send(R"(INSERT INTO group_members (group_id, player_id, joined_at)
              SELECT group_id, $2, joined_at FROM group_members WHERE player_id = $1
                AND group_id NOT IN (SELECT group_id FROM group_removals WHERE player_id = $2) ON CONFLICT DO NOTHING)",
           {guest, account});
  sql.send(R"(INSERT INTO group_removals (group_id, player_id, removed_at)
              SELECT group_id, $2, removed_at FROM group_removals WHERE player_id = $1
                AND group_id NOT IN (SELECT group_id FROM group_members WHERE player_id = $2) ON CONFLICT DO NOTHING)",
           {guest, account});
  sql.send("DELETE FROM group_removals WHERE player_id = $1", {guest});
  sql.send("DELETE FROM group_members WHERE player_id = $1", {guest});
  return false;
}

void Groups::check_deletion(storage::Connection& sql, const PlayerId& account) {
  check_nobody_is_left_without_owner(sql, account);
}

/// A group goes with its last owner, who was its last member too.
bool Groups::on_deletion(storage::Connection& sql, const PlayerId& player) {
  const storage::Rows orphaned = sql.run(
      R"(SELECT group_id FROM group_members AS own WHERE player_id = $1 AND owner = 1 AND NOT EXISTS
           (SELECT 1 FROM group_members WHERE group_id = own.group_id AND owner = 1 AND player_id <> $1) LIMIT 1)",
      {player});
  if (!orphaned.empty()) {
    sql.send("DELETE FROM groups WHERE id = $1", {orphaned[0].text()});
    return true;
  }
  sql.send("DELETE FROM group_members WHERE player_id = $1", {player});
  sql.send("DELETE FROM group_removals WHERE player_id = $1", {player});
  sql.send("UPDATE cards SET maker_id = NULL WHERE maker_id = $1", {player});
  return false;
}

std::string Groups::on_export(storage::Connection& sql, const PlayerId& player, std::string_view /*cursor*/,
                              Json& part) {
  for (const storage::Row& row : sql.run(R"(SELECT id, name, owner, joined_at, made_as
                                            FROM group_members JOIN groups ON id = group_id
                                              LEFT JOIN cards USING (group_id, player_id)
                                            WHERE player_id = $1 ORDER BY joined_at, id)",
                                         {player})) {
    Json group = json_of(row, {"id", "name", "joined_at"});
    group["role"] = row.flag("owner") ? "owner" : "member";
    if (!row.is_null("made_as")) group["made_as"] = row.text("made_as");
    part["groups"].push_back(std::move(group));
  }
  // The group's name may have changed since, and is for its members.
  for (const storage::Row& row :
       sql.run("SELECT group_id, removed_at FROM group_removals WHERE player_id = $1 ORDER BY removed_at, group_id",
               {player})) {
    part["group_removals"].push_back(
        Json{{"group", row.text("group_id")}, {"removed_at", to_iso_8601(row.moment("removed_at"))}});
  }
  return "";
}

}  // namespace tickhall::groups
