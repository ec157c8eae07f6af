#include "accounts/bots.hpp"
#include "protocol/json.hpp"
#include "web/credentials.hpp"
#include "web/notices.hpp"
#include "web/router.hpp"

namespace tickhall::web {
namespace {

using storage::Connection;

/// With no cookie, which would log the owner's browser in as the bot.
Response granted(const accounts::Grant& grant) {
  return json_response(201, {{"token", grant.token}, {"player", grant.login.player}});
}

Response list_bots(Site& site, const Request& request) {
  const PlayerId owner = account_login_of(request, site.players).player.id;
  return json_response(200,
                       {{"bots", site.database.read([&](Connection& sql) { return accounts::bots_of(sql, owner); })}});
}

Response make_bot(Site& site, const Request& request) {
  const PlayerId owner = account_login_of(request, site.players).player.id;
  const Fields body = Fields::parse(request.body);
  return granted(
      site.database.write([&](Connection& sql) { return accounts::make_bot(sql, owner, body.text("name")); }));
}

Response renew_token(Site& site, const Request& request) {
  const PlayerId owner = account_login_of(request, site.players).player.id;
  const accounts::Grant grant = site.database.write(
      [&](Connection& sql) { return accounts::renew_bot_token(sql, owner, request.parameters.at(0)); });
  hasten_notices(site);
  return granted(grant);
}

Response delete_bot(Site& site, const Request& request) {
  const PlayerId owner = account_login_of(request, site.players).player.id;
  site.database.write([&](Connection& sql) { accounts::delete_bot(sql, owner, request.parameters.at(0)); });
  hasten_notices(site);
  return {.status = 204};
}

}  // namespace

std::vector<Route> bot_routes() {
  return {
      {"GET", "/me/bots", &Pools::reads, list_bots},
      {"POST", "/me/bots", &Pools::writes, make_bot, &AddressLimits::account_changes},
      {"POST", "/me/bots/{id}/token", &Pools::writes, renew_token, &AddressLimits::account_changes},
      {"DELETE", "/me/bots/{id}", &Pools::writes, delete_bot},
  };
}

}  // namespace tickhall::web
