#include "accounts/passwords.hpp"
#include "accounts/secrets.hpp"
#include "profiles/export.hpp"
#include "protocol/json.hpp"
#include "web/credentials.hpp"
#include "web/logins.hpp"
#include "web/notices.hpp"
#include "web/router.hpp"

namespace tickhall::web {
namespace {

using storage::Connection;

/// Whoever finds a browser logged in gets no more guesses here than at a login.
accounts::PasswordProof prove(Site& site, const Request& request, const Player& account, std::string_view password) {
  accounts::PasswordProof proof;
  count_guess(site, request, account.name, [&] {
    const auto found = accounts::prove_password(site.database, account.id, password);
    if (!found) throw Refusal(errors::wrong_password, "That is not this account's password.");
    proof = *found;
  });
  return proof;
}

Response change_password(Site& site, const Request& request) {
  const accounts::Login login = account_login_of(request, site.players);
  const Fields body = Fields::parse(request.body);
  const std::string& password = body.text("new_password");
  accounts::change_password(site.database, prove(site, request, login.player, body.text("password")), password,
                            login.id);
  hasten_notices(site);
  return {.status = 204};
}

Response recover(Site& site, const Request& request) {
  const Fields body = Fields::parse(request.body);
  const std::string& name = body.text("name");
  const std::string& code = body.text("recovery_code");
  const std::string& password = body.text("new_password");
  accounts::check_password_length(password);  // First, so that it costs no guess.
  const LoginChoices choices = login_choices(body);
  const LoginCookies before(request, site.players);
  accounts::Grant grant;
  count_guess(site, request, name, [&] { grant = accounts::recover(site.database, name, code, password); });
  return admitted(site, request, grant, choices, before);
}

Response renew_recovery_code(Site& site, const Request& request) {
  const Player account = account_login_of(request, site.players).player;
  const accounts::PasswordProof proof = prove(site, request, account, Fields::parse(request.body).text("password"));
  const std::string code = site.database.write(
      [&](Connection& sql) { return accounts::renew_recovery_code(sql, accounts::account_of(sql, proof).id); });
  return json_response(201, {{"recovery_code", code}});
}

Response change_name(Site& site, const Request& request) {
  const PlayerId account = account_login_of(request, site.players).player.id;
  const Fields body = Fields::parse(request.body);
  const Player renamed =
      site.database.write([&](Connection& sql) { return accounts::give_name(sql, account, body.text("name")); });
  hasten_notices(site);
  return json_response(200, {{"player", renamed}});
}

Response export_data(Site& site, const Request& request) {
  const PlayerId player = login_of(request, site.players).player.id;
  const std::string cursor = query(request, "cursor").value_or("");
  return json_response(200,
                       site.database.read([&](Connection& sql) { return profiles::export_of(sql, player, cursor); }));
}

Response delete_account(Site& site, const Request& request) {
  const accounts::Login login = account_login_of(request, site.players);
  const accounts::PasswordProof proof =
      prove(site, request, login.player, Fields::parse(request.body).text("password"));
  return log_out_by(site, request, login.id, [&](Connection& sql) {
    accounts::delete_player(sql, accounts::account_of(sql, proof).id, current_moment());
  });
}

}  // namespace

std::vector<Route> account_routes() {
  return {
      {"PUT", "/me/password", &Pools::passwords, change_password, &AddressLimits::logins},
      {"POST", "/recoveries", &Pools::passwords, recover, &AddressLimits::logins},
      {"POST", "/me/recovery-code", &Pools::passwords, renew_recovery_code, &AddressLimits::logins},
      {"PUT", "/me/name", &Pools::writes, change_name, &AddressLimits::account_changes},
      {"GET", "/me/export", &Pools::files, export_data, &AddressLimits::exports},
      {"POST", "/me/deletion", &Pools::passwords, delete_account, &AddressLimits::logins},
  };
}

}  // namespace tickhall::web
