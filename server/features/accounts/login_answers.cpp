#include "features/accounts/login_answers.hpp"

#include "features/accounts/confirmation.hpp"
#include "features/accounts/credentials.hpp"
#include "features/accounts/feature.hpp"
#include "features/accounts/names.hpp"
#include "features/accounts/player_rows.hpp"
#include "protocol/json.hpp"
#include "support/crypto.hpp"

namespace tickhall::accounts {
namespace {

using namespace http;

std::optional<LoginId> guest_login_of(Accounts& feature, const Request& request) {
  try {
    const std::optional<Login> login = login_if_any(request, feature.players);
    return login && login->player.kind == PlayerKind::guest ? std::optional(login->id) : std::nullopt;
  } catch (const Refusal&) {
    return std::nullopt;  // A token that has ended is a reason to log in, not a bar to it.
  }
}

}  // namespace

void count_guess(Accounts& feature, const Request& request, std::string_view name, const std::function<void()>& guess) {
  Attempt attempt(request);
  attempt.count(feature.failed_logins_of_a_name, digest(login_key(name)));
  attempt.count(feature.failed_logins);
  try {
    guess();
  } catch (const Refusal& refusal) {
    if (refusal.code() != errors::wrong_login && refusal.code() != errors::wrong_password) attempt.forgive();
    throw;
  } catch (const storage::Failure&) {
    attempt.forgive();
    throw;
  }
  attempt.forgive();
}

LoginChoices login_choices(const Fields& body) {
  const auto wanted = [&](std::string_view name) { return !body.has(name) || body.flag(name); };
  return {.bring_guest = wanted("bring_guest"),
          .life = wanted("remember") ? CookieLife::lasting : CookieLife::until_the_browser_closes};
}

Response granted(const Accounts& feature, const Grant& grant, CookieLife life, const LoginCookies& before,
                 std::string_view ended) {
  Json body = {{"token", grant.token}, {"player", grant.login.player}};
  if (!grant.recovery_code.empty()) body["recovery_code"] = grant.recovery_code;
  Response response = json_response(201, body);
  set_login_cookie(response, grant.token, life, feature.settings);
  before.remove(response, ended, feature.settings);
  return response;
}

Response admitted(Accounts& feature, const Request& request, const MakeGrant& make_grant, const LoginChoices& choices,
                  const LoginCookies& before) {
  const std::optional<LoginId> guest = choices.bring_guest ? guest_login_of(feature, request) : std::nullopt;
  const Grant grant = feature.database.write([&](storage::Connection& sql) {
    Grant made = make_grant(sql);
    Player& player = made.login.player;
    if (guest && player.kind == PlayerKind::account) {
      merge_guest(sql, feature.features, *guest, player.id, current_moment());
      player = find_player(sql, player.id).value_or(player);  // It may have the guest's look.
    }
    return made;
  });
  feature.notices.deliver_now();
  if (grant.login.player.kind == PlayerKind::account)
    return granted(feature, grant, choices.life, before, guest.value_or(""));
  // One guest cannot take over another, and so only takes their place in this browser.
  const std::optional<Login> replaced = before.login();
  return granted(feature, grant, choices.life, before, replaced ? replaced->id : "");
}

Response sign_up(Accounts& feature, const Request& request, const Admission& admission, const OnNewAccount& on_made) {
  check_passwords_are_used(feature);
  const Fields body = Fields::parse(request.body);
  const std::string& name = body.text("name");
  const std::string& password = body.text("password");
  const LoginChoices choices = login_choices(body);
  const LoginCookies before(request, feature.players);
  std::optional<Login> current = login_if_any(request, feature.players);
  if (current && current->player.kind == PlayerKind::guest && !choices.bring_guest) current.reset();
  const Grant grant = feature.players.make_account(admission, name, password, current, on_made);
  feature.notices.deliver_now();
  return granted(feature, grant, choices.life, before, grant.login.id);
}

Response log_out_by(Accounts& feature, const Request& request, const LoginId& login,
                    const std::function<void(storage::Connection&)>& end) {
  const LoginCookies before(request, feature.players);
  feature.database.write(end);
  feature.notices.deliver_now();
  Response response{.status = 204};
  before.remove(response, login, feature.settings);
  return response;
}

}  // namespace tickhall::accounts
