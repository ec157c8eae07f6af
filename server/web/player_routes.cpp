#include "profiles/profile.hpp"
#include "protocol/json.hpp"
#include "web/credentials.hpp"
#include "web/logins.hpp"
#include "web/notices.hpp"
#include "web/router.hpp"

namespace tickhall::web {
namespace {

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
  Attempt attempt = count_guess(site, request, name);
  const accounts::Grant grant = site.players.log_in(name, password);
  attempt.forgive();
  return admitted(site, request, grant);
}

Response log_out(Site& site, const Request& request) {
  const accounts::LoginId login = login_of(request, site.players).id;
  site.database.write([&](storage::Connection& sql) { accounts::end_login(sql, login); });
  return logged_out(site);
}

Response log_out_everywhere(Site& site, const Request& request) {
  const PlayerId player = login_of(request, site.players).player.id;
  site.database.write([&](storage::Connection& sql) { accounts::end_logins(sql, player); });
  return logged_out(site);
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
      {.method = "POST",
       .path = "/guests",
       .pool = &Pools::writes,
       .handler = make_guest,
       .limit = &AddressLimits::guests,
       .for_newcomers = true},
      {"POST", "/accounts", &Pools::passwords, make_account, &AddressLimits::accounts},
      {"POST", "/logins", &Pools::passwords, log_in, &AddressLimits::logins},
      {"DELETE", "/logins/current", &Pools::writes, log_out},
      {"DELETE", "/logins", &Pools::writes, log_out_everywhere},
      {"GET", "/me", &Pools::reads, show_me},
      {"GET", "/players/{id}", &Pools::reads, show_profile},
  };
}

}  // namespace tickhall::web
