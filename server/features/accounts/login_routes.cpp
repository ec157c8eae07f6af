#include "features/accounts/confirmation.hpp"
#include "features/accounts/credentials.hpp"
#include "features/accounts/feature.hpp"
#include "features/accounts/login_answers.hpp"
#include "features/accounts/passwords.hpp"
#include "protocol/json.hpp"

namespace tickhall::accounts {
namespace {

using namespace http;

Response make_guest(Accounts& feature, const Request& request) {
  const Fields body = Fields::parse_if_any(request.body);
  check_meant_player(request, feature.players);
  const LoginCookies before(request, feature.players);
  const std::optional<Login> replaced = before.login();
  const auto name = body.has("name") ? std::optional<std::string_view>(body.text("name")) : std::nullopt;
  const Grant grant = feature.players.make_guest(admission_of(feature.settings, body), name);
  return granted(feature, grant, CookieLife::lasting, before, replaced ? replaced->id : "");
}

Response make_account(Accounts& feature, const Request& request) {
  return sign_up(feature, request, admission_of(feature.settings, Fields::parse(request.body)));
}

/// Where names are not public, a quick refusal would tell a stranger that nobody has this one.
void take_time_without_password(Accounts& feature, std::string_view name) {
  if (feature.settings.access != Access::members) return;
  const bool has_password = feature.database.read([&](storage::Connection& sql) {
    const std::optional<Player> named = find_named(sql, name);
    return named && !stored_password_hash(sql, named->id).empty();
  });
  if (!has_password) hash_password("nobody's password");
}

Response log_in(Accounts& feature, const Request& request) {
  check_passwords_are_used(feature);
  const Fields body = Fields::parse(request.body);
  const std::string& name = body.text("name");
  const std::string& password = body.text("password");
  const LoginChoices choices = login_choices(body);
  const LoginCookies before(request, feature.players);
  MakeGrant make_grant;
  count_guess(feature, request, name, [&] {
    take_time_without_password(feature, name);
    make_grant = feature.players.check_password(name, password);
  });
  return admitted(feature, request, make_grant, choices, before);
}

Response log_out(Accounts& feature, const Request& request) {
  const LoginId login = login_of(request, feature.players).id;
  return log_out_by(feature, request, login, [&](storage::Connection& sql) { end_login(sql, login); });
}

Response log_out_everywhere(Accounts& feature, const Request& request) {
  const Login login = login_of(request, feature.players);
  return log_out_by(feature, request, login.id, [&](storage::Connection& sql) { end_logins(sql, login.player.id); });
}

/// The page asks this at every visit.
Response show_me(Accounts& feature, const Request& request) {
  const Player player = login_of(request, feature.players).player;
  Json body = {{"player", player}};
  if (player.kind == PlayerKind::account && feature.players.is_admin(player.id)) body["admin"] = true;
  Response response = json_response(200, body);
  LoginCookies(request, feature.players).renew(response, feature.settings);
  return response;
}

}  // namespace

std::vector<Route> login_routes(Accounts& feature) {
  return {
      {.method = "POST",
       .path = "/guests",
       .pool = Pool::writes,
       .handler = with(feature, make_guest),
       .limit = &feature.new_guests,
       .check = [&feature](const Request&) { feature.check_room_for_newcomer(); },
       .open_to_strangers = true},
      open_to_strangers({"POST", "/accounts", Pool::passwords, with(feature, make_account), &feature.new_accounts}),
      open_to_strangers({"POST", "/logins", Pool::passwords, with(feature, log_in), &feature.logins}),
      {"DELETE", "/logins/current", Pool::writes, with(feature, log_out)},
      {"DELETE", "/logins", Pool::writes, with(feature, log_out_everywhere)},
      {"GET", "/me", Pool::lookups, with(feature, show_me)},
  };
}

}  // namespace tickhall::accounts
