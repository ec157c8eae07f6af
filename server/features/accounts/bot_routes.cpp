#include "features/accounts/bots.hpp"
#include "features/accounts/credentials.hpp"
#include "features/accounts/feature.hpp"
#include "protocol/json.hpp"

namespace tickhall::accounts {
namespace {

using namespace http;
using storage::Connection;

/// With no cookie, which would log the owner's browser in as the bot.
Response with_token(const Grant& grant) {
  return json_response(201, {{"token", grant.token}, {"player", grant.login.player}});
}

Response list_bots(Accounts& feature, const Request& request) {
  const PlayerId owner = account_login_of(request, feature.players).player.id;
  return json_response(200, {{"bots", feature.database.read([&](Connection& sql) { return bots_of(sql, owner); })}});
}

Response add_bot(Accounts& feature, const Request& request) {
  const PlayerId owner = account_login_of(request, feature.players).player.id;
  const Fields body = Fields::parse(request.body);
  return with_token(feature.database.write([&](Connection& sql) {
    admit(sql, admission_of(feature.settings, body, owner));
    return make_bot(sql, owner, body.text("name"));
  }));
}

Response renew_token(Accounts& feature, const Request& request) {
  const PlayerId owner = account_login_of(request, feature.players).player.id;
  const Grant grant =
      feature.database.write([&](Connection& sql) { return renew_bot_token(sql, owner, request.parameters.at(0)); });
  feature.notices.deliver_now();
  return with_token(grant);
}

Response delete_bot(Accounts& feature, const Request& request) {
  const PlayerId owner = account_login_of(request, feature.players).player.id;
  feature.database.write([&](Connection& sql) { accounts::delete_bot(sql, owner, request.parameters.at(0)); });
  feature.notices.deliver_now();
  return {.status = 204};
}

}  // namespace

std::vector<Route> bot_routes(Accounts& feature) {
  return {
      {"GET", "/me/bots", Pool::lookups, with(feature, list_bots)},
      {"POST", "/me/bots", Pool::writes, with(feature, add_bot), &feature.account_changes},
      {"POST", "/me/bots/{id}/token", Pool::writes, with(feature, renew_token), &feature.account_changes},
      {"DELETE", "/me/bots/{id}", Pool::writes, with(feature, delete_bot)},
  };
}

}  // namespace tickhall::accounts
