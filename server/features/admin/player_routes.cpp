#include "features/admin/acts.hpp"
#include "features/admin/admins.hpp"
#include "features/admin/feature.hpp"
#include "features/admin/player_search.hpp"
#include "protocol/json.hpp"
#include "protocol/messages/common.hpp"

namespace tickhall::admin {
namespace {

using namespace http;
using storage::Connection;

Among among_of(const Request& request) {
  const std::optional<std::string> only = query(request, "only");
  if (!only) return Among::everybody;
  if (only == "admins") return Among::admins;
  if (only == "banned") return Among::banned;
  throw Refusal(errors::bad_request,
                messages::field_must_be({.field = "only", .wanted = messages::admins_or_banned()}));
}

Response list_players(Admin& feature, const Request& request) {
  admin_of(request, feature.players);
  constexpr std::size_t longer_than_any_name = 300;
  const std::string typed = query(request, "q").value_or("");
  if (typed.size() > longer_than_any_name) return json_response(200, {{"players", Json::array()}, {"more", false}});
  const Among among = among_of(request);
  const std::int64_t limit = page_limit(request);
  return json_response(
      200, feature.database.read([&](Connection& sql) { return search_players(sql, typed, among, limit); }));
}

Response show_player(Admin& feature, const Request& request) {
  admin_of(request, feature.players);
  const Json player = feature.database.read(
      [&](Connection& sql) { return describe_player(sql, chosen_player(sql, request.parameters.at(0)).id); });
  return json_response(200, {{"player", player}});
}

/// Answers with the player as they are afterwards.
Response change_player(Admin& feature, const Request& request,
                       const std::function<void(Connection&, const Actor&, const Player&)>& change) {
  const Actor actor = admin_of(request, feature.players).player.id;
  const Json changed = feature.database.write([&](Connection& sql) {
    const Player player = chosen_player(sql, request.parameters.at(0));
    change(sql, actor, player);
    return describe_player(sql, player.id);
  });
  feature.logins.notices.deliver_now();
  return json_response(200, {{"player", changed}});
}

Handler doing(Admin& feature, void (*act)(Connection&, const Actor&, const PlayerId&)) {
  return [&feature, act](const Request& request) {
    return change_player(feature, request, [act](Connection& sql, const Actor& actor, const Player& player) {
      act(sql, actor, player.id);
    });
  };
}

Response rename_player(Admin& feature, const Request& request) {
  return change_player(feature, request, [&](Connection& sql, const Actor& actor, const Player& player) {
    rename(sql, actor, player, Fields::parse(request.body).text("name"));
  });
}

Response add_login_link(Admin& feature, const Request& request) {
  const Actor actor = admin_of(request, feature.players).player.id;
  const accounts::LoginLink link = feature.database.write(
      [&](Connection& sql) { return give_login_link(sql, actor, chosen_player(sql, request.parameters.at(0)).id); });
  return json_response(201, {{"path", link.path}, {"expires_at", to_iso_8601(link.expires_at)}});
}

}  // namespace

std::vector<Route> player_routes(Admin& feature) {
  return {
      {"GET", "/admin/players", Pool::reads, with(feature, list_players)},
      {"GET", "/admin/players/{id}", Pool::lookups, with(feature, show_player)},
      {"PUT", "/admin/players/{id}/name", Pool::writes, with(feature, rename_player)},
      {"POST", "/admin/players/{id}/unlock-name", Pool::writes, doing(feature, unlock_name)},
      {"POST", "/admin/players/{id}/ban", Pool::writes, doing(feature, ban)},
      {"POST", "/admin/players/{id}/unban", Pool::writes, doing(feature, unban)},
      {"POST", "/admin/players/{id}/promote", Pool::writes, doing(feature, promote)},
      {"POST", "/admin/players/{id}/demote", Pool::writes, doing(feature, demote)},
      {"POST", "/admin/players/{id}/login-link", Pool::writes, with(feature, add_login_link)},
  };
}

}  // namespace tickhall::admin
