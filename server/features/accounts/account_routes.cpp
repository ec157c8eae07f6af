#include "features/accounts/admins.hpp"
#include "features/accounts/confirmation.hpp"
#include "features/accounts/credentials.hpp"
#include "features/accounts/feature.hpp"
#include "features/accounts/login_answers.hpp"
#include "features/accounts/passwords.hpp"
#include "features/accounts/player_rows.hpp"
#include "features/accounts/secrets.hpp"
#include "protocol/json.hpp"
#include "protocol/messages/accounts.hpp"
#include "protocol/messages/groups.hpp"

namespace tickhall::accounts {
namespace {

using namespace http;
using storage::Connection;

Response change_password(Accounts& feature, const Request& request) {
  const Login login = account_login_of(request, feature.players);
  check_passwords_are_used(feature);
  const Fields body = Fields::parse(request.body);
  const std::string& password = body.text("new_password");
  accounts::change_password(feature.database, confirm(feature, request, login, body), password, login.id);
  feature.notices.deliver_now();
  return {.status = 204};
}

Response recover(Accounts& feature, const Request& request) {
  check_passwords_are_used(feature);
  const Fields body = Fields::parse(request.body);
  const std::string& name = body.text("name");
  const std::string& code = body.text("recovery_code");
  const std::string& password = body.text("new_password");
  check_password_length(password);  // First, so that it costs no guess.
  const LoginChoices choices = login_choices(body);
  const LoginCookies before(request, feature.players);
  MakeGrant recovery;
  count_guess(feature, request, name, [&] { recovery = recovery_by_code(feature.database, name, code, password); });
  return admitted(feature, request, recovery, choices, before);
}

Response renew_recovery_code(Accounts& feature, const Request& request) {
  const Login login = account_login_of(request, feature.players);
  check_passwords_are_used(feature);
  const PasswordProof proof = confirm(feature, request, login, Fields::parse(request.body));
  const std::string code = feature.database.write(
      [&](Connection& sql) { return accounts::renew_recovery_code(sql, account_of(sql, proof).id); });
  return json_response(201, {{"recovery_code", code}});
}

Response change_name(Accounts& feature, const Request& request) {
  const Player player = login_of(request, feature.players).player;
  if (player.kind == PlayerKind::bot) throw Refusal(errors::account_required, messages::account_required());
  const Fields body = Fields::parse(request.body);
  const Player renamed = feature.database.write([&](Connection& sql) {
    // A login card has the name printed on it, and a teacher marks by it.
    if (sql.any("SELECT 1 FROM cards WHERE player_id = $1", {player.id})) {
      throw Refusal(errors::in_care, messages::name_is_owners());
    }
    return give_name(sql, player.id, body.text("name"));
  });
  feature.notices.deliver_now();
  return json_response(200, {{"player", renamed}});
}

Response change_look(Accounts& feature, const Request& request) {
  const PlayerId player = login_of(request, feature.players).player.id;
  const Fields body = Fields::parse(request.body);
  const Look look{.colour = static_cast<std::uint8_t>(body.integer("colour", 0, Look::colours - 1)),
                  .pattern = static_cast<std::uint8_t>(body.integer("pattern", 0, Look::patterns - 1))};
  const Player changed = feature.database.write([&](Connection& sql) { return give_look(sql, player, look); });
  feature.notices.deliver_now();
  return json_response(200, {{"player", changed}});
}

Response export_data(Accounts& feature, const Request& request) {
  const PlayerId player = login_of(request, feature.players).player.id;
  const std::string cursor = query(request, "cursor").value_or("");
  Json part = {{"results", Json::array()}};
  const std::string next =
      feature.database.read([&](Connection& sql) { return feature.features.on_export(sql, player, cursor, part); });
  part["next"] = next.empty() ? Json() : Json(next);
  return json_response(200, part);
}

Response delete_account(Accounts& feature, const Request& request) {
  const Login login = account_login_of(request, feature.players);
  const PasswordProof proof = confirm(feature, request, login, Fields::parse(request.body));
  return log_out_by(feature, request, login.id, [&](Connection& sql) {
    check_not_last_admin(sql, login.player.id);
    feature.features.check_deletion(sql, login.player.id);
    delete_player(sql, account_of(sql, proof).id, current_moment());
  });
}

}  // namespace

std::vector<Route> account_routes(Accounts& feature) {
  return {
      {"PUT", "/me/password", Pool::passwords, with(feature, change_password), &feature.logins},
      open_to_strangers({"POST", "/recoveries", Pool::passwords, with(feature, recover), &feature.logins}),
      {"POST", "/me/recovery-code", Pool::passwords, with(feature, renew_recovery_code), &feature.logins},
      {"PUT", "/me/name", Pool::writes, with(feature, change_name), &feature.account_changes},
      {"PUT", "/me/look", Pool::writes, with(feature, change_look), &feature.account_changes},
      {"GET", "/me/export", Pool::files, with(feature, export_data), &feature.exports},
      {"POST", "/me/deletion", Pool::passwords, with(feature, delete_account), &feature.logins},
  };
}

}  // namespace tickhall::accounts
