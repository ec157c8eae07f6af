#include "features/accounts/confirmation.hpp"
#include "features/accounts/feature.hpp"
#include "features/accounts/login_answers.hpp"
#include "features/accounts/login_links.hpp"
#include "features/accounts/secrets.hpp"
#include "protocol/json.hpp"
#include "support/crypto.hpp"

namespace tickhall::accounts {
namespace {

using namespace http;
using storage::Connection;

/// The page asks this as it opens, so that only a press uses the link up.
Response check_login_link(Accounts& feature, const Request& request) {
  const Fields body = Fields::parse(request.body);
  const Player player = feature.database.read([&](Connection& sql) { return player_of_link(sql, body.text("link")); });
  return json_response(200, {{"player", player}});
}

Response log_in_by_link(Accounts& feature, const Request& request) {
  const Fields body = Fields::parse(request.body);
  const std::string& link = body.text("link");
  const LoginChoices choices = login_choices(body);
  const LoginCookies before(request, feature.players);
  if (body.has("new_password")) {
    check_passwords_are_used(feature);
    const MakeGrant recovery = recovery_by_link(feature.database, link, body.text("new_password"));
    return admitted(feature, request, recovery, choices, before);
  }
  const auto spend_link = [&](Connection& sql) {
    const Player player = player_of_link(sql, link);
    end_login_link(sql, player.id);
    return grant(sql, {random_id(), player});
  };
  return admitted(feature, request, spend_link, choices, before);
}

}  // namespace

std::vector<Route> login_link_routes(Accounts& feature) {
  return {
      open_to_strangers(
          {"POST", "/logins/link/check", Pool::lookups, with(feature, check_login_link), &feature.logins}),
      open_to_strangers({"POST", "/logins/link", Pool::passwords, with(feature, log_in_by_link), &feature.logins}),
  };
}

}  // namespace tickhall::accounts
