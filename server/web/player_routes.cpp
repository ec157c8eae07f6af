#include "profiles/profile.hpp"
#include "protocol/json.hpp"
#include "web/credentials.hpp"
#include "web/logins.hpp"
#include "web/notices.hpp"
#include "web/router.hpp"

namespace tickhall::web {
namespace {

Response make_guest(Site& site, const Request& request) {
  check_meant_player(request, site.players);
  const LoginCookies before(request, site.players);
  const std::optional<accounts::Login> replaced = before.login();
  return granted(site, site.players.make_guest(), CookieLife::lasting, before, replaced ? replaced->id : "");
}

Response make_account(Site& site, const Request& request) {
  const Fields body = Fields::parse(request.body);
  const std::string& name = body.text("name");
  const std::string& password = body.text("password");
  const LoginChoices choices = login_choices(body);
  const LoginCookies before(request, site.players);
  std::optional<accounts::Login> current = login_if_any(request, site.players);
  if (current && current->player.kind == PlayerKind::guest && !choices.bring_guest) current.reset();
  const accounts::Grant grant = site.players.make_account(name, password, current);
  hasten_notices(site);
  return granted(site, grant, choices.life, before, grant.login.id);
}

Response log_in(Site& site, const Request& request) {
  const Fields body = Fields::parse(request.body);
  const std::string& name = body.text("name");
  const std::string& password = body.text("password");
  const LoginChoices choices = login_choices(body);
  const LoginCookies before(request, site.players);
  accounts::Grant grant;
  count_guess(site, request, name, [&] { grant = site.players.log_in(name, password); });
  return admitted(site, request, grant, choices, before);
}

Response log_out(Site& site, const Request& request) {
  const accounts::LoginId login = login_of(request, site.players).id;
  return log_out_by(site, request, login, [&](storage::Connection& sql) { accounts::end_login(sql, login); });
}

Response log_out_everywhere(Site& site, const Request& request) {
  const accounts::Login login = login_of(request, site.players);
  return log_out_by(site, request, login.id,
                    [&](storage::Connection& sql) { accounts::end_logins(sql, login.player.id); });
}

/// The page asks this at every visit.
Response show_me(Site& site, const Request& request) {
  Response response = json_response(200, {{"player", login_of(request, site.players).player}});
  LoginCookies(request, site.players).renew(response, site.settings);
  return response;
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
