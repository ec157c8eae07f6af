#include "archive/players.hpp"
#include "features/accounts/credentials.hpp"
#include "features/accounts/names.hpp"
#include "features/accounts/rude_words.hpp"
#include "features/groups/cards.hpp"
#include "features/groups/codes.hpp"
#include "features/groups/feature.hpp"
#include "features/groups/members.hpp"
#include "protocol/json.hpp"
#include "support/crypto.hpp"

namespace tickhall::groups {
namespace {

using namespace http;
using storage::Connection;
using storage::Row;

constexpr std::string_view select_groups = R"(
  SELECT id, name, code, owner,
         (SELECT count(*) FROM group_members AS others WHERE others.group_id = groups.id) AS members
  FROM group_members JOIN groups ON id = group_id WHERE player_id = $1)";

Json describe_group(const Row& row) {
  const bool owner = row.integer("owner") == 1;
  Json group = {{"id", row.text("id")},
                {"name", row.text("name")},
                {"role", owner ? "owner" : "member"},
                {"members", row.integer("members")}};
  if (owner) group["code"] = row.text("code");
  return group;
}

Json group_for(Connection& sql, std::string_view group, const PlayerId& member) {
  return {{"group", describe_group(sql.run(std::string(select_groups) + " AND id = $2", {member, group}).at(0))}};
}

Json members_for(Connection& sql, std::string_view group, const PlayerId& viewer) {
  const bool for_owner = role_of(sql, group, viewer) == Role::owner;
  const std::set<PlayerId> card_holders = for_owner ? may_get_cards(sql, group, viewer) : std::set<PlayerId>();
  Json members = Json::array();
  for (const Row& row : sql.run(R"(SELECT id, name, kind, look, owner, unlisted, banned, seen_at, made_as
                                   FROM group_members JOIN players ON id = player_id
                                     LEFT JOIN cards USING (group_id, player_id)
                                   WHERE group_id = $1 AND kind <> 'deleted' ORDER BY owner DESC, name, id)",
                                {group})) {
    if (row.integer("banned") != 0 && !for_owner) continue;
    Json& member = members.emplace_back(
        Json{{"player", archive::read_player(row)}, {"role", row.integer("owner") == 1 ? "owner" : "member"}});
    if (!for_owner || row.is_null("made_as")) continue;
    member["made"] = {{"as", row.text("made_as")},
                      {"listed", row.integer("unlisted") == 0},
                      {"has_logged_in", !row.is_null("seen_at")},
                      {"may_get_card", card_holders.contains(row.text("id"))}};
  }
  return members;
}

std::string group_name_in(Groups& feature, const Request& request) {
  constexpr int longest_name = 60;
  std::string name = accounts::tidy_title(Fields::parse(request.body).text("name"), longest_name);
  feature.database.read([&](Connection& sql) { accounts::check_words(sql, name); });
  return name;
}

/// Counted as wrong until it is found, so that codes cannot be tried one after another. With `wanted`, the code of any
/// other group is wrong too.
GroupId find_by_code(Groups& feature, const Request& request, std::string_view code, std::string_view wanted = "") {
  Attempt attempt(request);
  attempt.count(feature.wrong_codes);
  const auto group = feature.database.read([&](Connection& sql) { return group_with_code(sql, code); });
  if (!group || (!wanted.empty() && *group != wanted)) {
    throw Refusal(errors::unknown_group, messages::wrong_group_code({.code = code}));
  }
  attempt.forgive();
  return *group;
}

/// Runs `change` in a write, for an owner of the group that the address names, and answers with the group.
Response change_group(Groups& feature, const Request& request, const PlayerId& caller,
                      const std::function<void(Connection&, const GroupId&)>& change) {
  const GroupId& group = request.parameters.at(0);
  return json_response(200, feature.database.write([&](Connection& sql) {
    check_role(sql, group, caller, Role::owner);
    change(sql, group);
    return group_for(sql, group, caller);
  }));
}

Response list_groups(Groups& feature, const Request& request) {
  const Player caller = login_of(request, feature.players).player;
  return json_response(200, feature.database.read([&](Connection& sql) {
    Json groups = Json::array();
    for (const Row& row : sql.run(std::string(select_groups) + " ORDER BY name, id", {caller.id})) {
      groups.push_back(describe_group(row));
    }
    return Json{
        {"groups", groups}, {"listed", !caller.unlisted}, {"in_care", !group_that_made(sql, caller.id).empty()}};
  }));
}

Response make_group(Groups& feature, const Request& request) {
  const PlayerId caller = account_login_of(request, feature.players).player.id;
  const std::string name = group_name_in(feature, request);
  return json_response(201, feature.database.write([&](Connection& sql) {
    const GroupId group = random_id();
    sql.send("INSERT INTO groups (id, name, code, card_secret) VALUES ($1, $2, $3, $4)",
             {group, name, draw_code(sql), random_text(40)});
    add_member(sql, group, caller);
    set_owner(sql, group, caller, true);
    return group_for(sql, group, caller);
  }));
}

Response show_group(Groups& feature, const Request& request) {
  const PlayerId caller = login_of(request, feature.players).player.id;
  const GroupId& group = request.parameters.at(0);
  return json_response(200, feature.database.read([&](Connection& sql) {
    check_role(sql, group, caller, Role::member);
    Json body = group_for(sql, group, caller);
    body["members"] = members_for(sql, group, caller);
    return body;
  }));
}

Response rename_group(Groups& feature, const Request& request) {
  const PlayerId caller = login_of(request, feature.players).player.id;
  const std::string name = group_name_in(feature, request);
  return change_group(feature, request, caller, [&](Connection& sql, const GroupId& group) {
    sql.send("UPDATE groups SET name = $2 WHERE id = $1", {group, name});
  });
}

Response renew_code(Groups& feature, const Request& request) {
  const PlayerId caller = login_of(request, feature.players).player.id;
  return change_group(feature, request, caller, [](Connection& sql, const GroupId& group) {
    sql.send("UPDATE groups SET code = $2 WHERE id = $1", {group, draw_code(sql)});
    sql.send("DELETE FROM group_removals WHERE group_id = $1", {group});
  });
}

Response delete_group(Groups& feature, const Request& request) {
  const PlayerId caller = login_of(request, feature.players).player.id;
  feature.database.write([&](Connection& sql) {
    check_role(sql, request.parameters.at(0), caller, Role::owner);
    sql.send("DELETE FROM groups WHERE id = $1", {request.parameters.at(0)});
  });
  return {.status = 204};
}

Response look_up_code(Groups& feature, const Request& request) {
  const GroupId group = find_by_code(feature, request, request.parameters.at(0));
  const storage::Rows rows =
      feature.database.read([&](Connection& sql) { return sql.run("SELECT name FROM groups WHERE id = $1", {group}); });
  if (rows.empty()) throw Refusal(errors::unknown_group, messages::unknown_group());
  return json_response(200, {{"group", {{"id", group}, {"name", rows[0].text()}}}});
}

Response join_group(Groups& feature, const Request& request) {
  const Player caller = login_of(request, feature.players).player;
  if (caller.kind == PlayerKind::bot) throw Refusal(errors::account_required, messages::bot_cannot_join_group());
  const std::string code = Fields::parse(request.body).text("code");
  const GroupId group = find_by_code(feature, request, code, request.parameters.at(0));
  return json_response(201, feature.database.write([&](Connection& sql) {
    // It may have been renewed meanwhile.
    if (!group_with_code(sql, code)) throw Refusal(errors::unknown_group, messages::wrong_group_code({.code = code}));
    add_member(sql, group, caller.id);
    return group_for(sql, group, caller.id);
  }));
}

Response change_member(Groups& feature, const Request& request) {
  const PlayerId caller = login_of(request, feature.players).player.id;
  const PlayerId& member = request.parameters.at(1);
  const Fields body = Fields::parse(request.body);
  Response response = change_group(feature, request, caller, [&](Connection& sql, const GroupId& group) {
    const bool needs_care = body.has("listed") || body.has("name");
    if (needs_care && group_that_made(sql, member) != group) {
      throw Refusal(errors::not_in_care, messages::listing_not_yours());
    }
    if (body.has("listed")) set_listed(sql, member, body.flag("listed"));
    if (body.has("name")) rename_made_account(sql, member, body.text("name"));
    if (body.has("owner") || !needs_care) set_owner(sql, group, member, body.flag("owner"));
  });
  feature.accounts.notices.deliver_now();
  return response;
}

Response delete_member(Groups& feature, const Request& request) {
  const PlayerId caller = login_of(request, feature.players).player.id;
  const GroupId& group = request.parameters.at(0);
  const PlayerId& member = request.parameters.at(1);
  feature.database.write([&](Connection& sql) {
    check_role(sql, group, caller, member == caller ? Role::member : Role::owner);
    remove_member(sql, group, member);
    if (member != caller) keep_out(sql, group, member);
  });
  return {.status = 204};
}

Response change_own_listing(Groups& feature, const Request& request) {
  const PlayerId caller = account_login_of(request, feature.players).player.id;
  const bool listed = Fields::parse(request.body).flag("listed");
  feature.database.write([&](Connection& sql) {
    if (!group_that_made(sql, caller).empty()) throw Refusal(errors::in_care, messages::listing_is_owners());
    set_listed(sql, caller, listed);
  });
  feature.accounts.notices.deliver_now();
  return {.status = 204};
}

}  // namespace

std::vector<Route> group_routes(Groups& feature) {
  return {
      {"GET", "/groups", Pool::reads, with(feature, list_groups)},
      {"POST", "/groups", Pool::writes, with(feature, make_group), &feature.changes},
      {"GET", "/groups/{id}", Pool::reads, with(feature, show_group)},
      {"DELETE", "/groups/{id}", Pool::writes, with(feature, delete_group), &feature.changes},
      {"PUT", "/groups/{id}/name", Pool::writes, with(feature, rename_group), &feature.changes},
      {"POST", "/groups/{id}/code", Pool::writes, with(feature, renew_code), &feature.changes},
      {"GET", "/group-codes/{code}", Pool::lookups, with(feature, look_up_code)},
      {"POST", "/groups/{id}/members", Pool::writes, with(feature, join_group), &feature.changes},
      {"PUT", "/groups/{id}/members/{player}", Pool::writes, with(feature, change_member), &feature.changes},
      {"DELETE", "/groups/{id}/members/{player}", Pool::writes, with(feature, delete_member), &feature.changes},
      {"PUT", "/me/listing", Pool::writes, with(feature, change_own_listing), &feature.changes},
  };
}

}  // namespace tickhall::groups
