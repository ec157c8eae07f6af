#include "accounts/names.hpp"
#include "profiles/profile.hpp"
#include "protocol/json.hpp"
#include "support/crypto.hpp"
#include "web/attempt.hpp"
#include "web/credentials.hpp"
#include "web/notices.hpp"
#include "web/router.hpp"

namespace tickhall::web {
namespace {

Response granted(const Site& site, const accounts::Grant& grant) {
  Json body = {{"token", grant.token}, {"player", grant.login.player}};
  if (!grant.recovery_code.empty()) body["recovery_code"] = grant.recovery_code;
  Response response = json_response(201, body);
  set_login_cookie(response, grant.token, site.settings);
  return response;
}

Response make_guest(Site& site, const Request& /*request*/) {
  return granted(site, site.players.make_guest());
}

Response make_account(Site& site, const Request& request) {
  const Fields body = Fields::parse(request.body);
  const std::string& name = body.text("name");
  const std::string& password = body.text("password");
  const accounts::Grant grant = site.players.make_account(name, password, login_if_any(request, site.players));
  hasten_notices(site);
  return granted(site, grant);
}

Response log_in(Site& site, const Request& request) {
  const Fields body = Fields::parse(request.body);
  const std::string& name = body.text("name");
  const std::string& password = body.text("password");
  // Counted as failed until it succeeds, so that tries made at the same time cannot slip past.
  Attempt attempt(site.settings, request);
  attempt.count(site.limits.failed_logins_of_a_name, digest(accounts::login_key(name)));
  attempt.count(site.limits.failed_logins);
  const accounts::Grant grant = site.players.log_in(name, password);
  attempt.forgive();
  return granted(site, grant);
}

Response log_out(Site& site, const Request& request) {
  const accounts::LoginId login = login_of(request, site.players).id;
  site.database.write([&](storage::Connection& sql) { accounts::end_login(sql, login); });
  hasten_notices(site);
  Response response{.status = 204};
  set_login_cookie(response, "", site.settings);
  return response;
}

Response show_me(Site& site, const Request& request) {
  return json_response(200, {{"player", login_of(request, site.players).player}});
}

Response show_profile(Site& site, const Request& request) {
  return json_response(200, site.database.read([&](storage::Connection& sql) {
    return profiles::profile_of(sql, request.parameters.at(0), current_moment());
  }));
}

}  // namespace

std::vector<Route> player_routes() {
  return {
      {"POST", "/guests", &Pools::writes, make_guest, &AddressLimits::guests},
      {"POST", "/accounts", &Pools::passwords, make_account, &AddressLimits::accounts},
      {"POST", "/logins", &Pools::passwords, log_in, &AddressLimits::logins},
      {"DELETE", "/logins/current", &Pools::writes, log_out},
      {"GET", "/me", &Pools::reads, show_me},
      {"GET", "/players/{id}", &Pools::reads, show_profile},
  };
}

}  // namespace tickhall::web
