#include "web/logins.hpp"

#include "accounts/names.hpp"
#include "protocol/json.hpp"
#include "support/crypto.hpp"
#include "support/log.hpp"
#include "upkeep/merge.hpp"
#include "web/address_limits.hpp"
#include "web/credentials.hpp"
#include "web/notices.hpp"

namespace tickhall::web {
namespace {

std::optional<accounts::LoginId> guest_login_of(Site& site, const Request& request) {
  try {
    const std::optional<accounts::Login> login = login_if_any(request, site.players);
    return login && login->player.kind == PlayerKind::guest ? std::optional(login->id) : std::nullopt;
  } catch (const Refusal&) {
    return std::nullopt;  // A token that has ended is a reason to log in, not a bar to it.
  }
}

}  // namespace

void count_guess(Site& site, const Request& request, std::string_view name, const std::function<void()>& guess) {
  Attempt attempt(site.settings, request);
  attempt.count(site.limits.failed_logins_of_a_name, digest(accounts::login_key(name)));
  attempt.count(site.limits.failed_logins);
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

Response granted(const Site& site, const accounts::Grant& grant, CookieLife life, const LoginCookies& before,
                 std::string_view ended) {
  Json body = {{"token", grant.token}, {"player", grant.login.player}};
  if (!grant.recovery_code.empty()) body["recovery_code"] = grant.recovery_code;
  Response response = json_response(201, body);
  set_login_cookie(response, grant.token, life, site.settings);
  before.remove(response, ended, site.settings);
  return response;
}

Response admitted(Site& site, const Request& request, const accounts::Grant& grant, const LoginChoices& choices,
                  const LoginCookies& before) {
  accounts::LoginId merged;
  try {
    if (const auto guest = choices.bring_guest ? guest_login_of(site, request) : std::nullopt) {
      site.database.write(
          [&](storage::Connection& sql) { upkeep::merge_guest(sql, *guest, grant.login.player.id, current_moment()); });
      merged = *guest;
    }
    hasten_notices(site);
  } catch (const storage::Failure& failure) {
    // A login can be tried again, but a recovery has spent the old code and must show the new one.
    if (grant.recovery_code.empty()) throw;
    log::warning("A guest could not be merged into a recovered account.", {{"why", failure.what()}});
  }
  return granted(site, grant, choices.life, before, merged);
}

Response log_out_by(Site& site, const Request& request, const accounts::LoginId& login,
                    const std::function<void(storage::Connection&)>& end) {
  const LoginCookies before(request, site.players);
  site.database.write(end);
  hasten_notices(site);
  Response response{.status = 204};
  before.remove(response, login, site.settings);
  return response;
}

}  // namespace tickhall::web
