#include "web/logins.hpp"

#include "accounts/names.hpp"
#include "protocol/json.hpp"
#include "support/crypto.hpp"
#include "support/log.hpp"
#include "upkeep/merge.hpp"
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

Attempt count_guess(Site& site, const Request& request, std::string_view name) {
  Attempt attempt(site.settings, request);
  attempt.count(site.limits.failed_logins_of_a_name, digest(accounts::login_key(name)));
  attempt.count(site.limits.failed_logins);
  return attempt;
}

Response granted(const Site& site, const accounts::Grant& grant) {
  Json body = {{"token", grant.token}, {"player", grant.login.player}};
  if (!grant.recovery_code.empty()) body["recovery_code"] = grant.recovery_code;
  Response response = json_response(201, body);
  set_login_cookie(response, grant.token, site.settings);
  return response;
}

Response admitted(Site& site, const Request& request, const accounts::Grant& grant) {
  try {
    if (const auto guest = guest_login_of(site, request)) {
      site.database.write(
          [&](storage::Connection& sql) { upkeep::merge_guest(sql, *guest, grant.login.player.id, current_moment()); });
    }
    hasten_notices(site);
  } catch (const storage::Failure& failure) {
    // A login can be tried again, but a recovery has spent the old code and must show the new one.
    if (grant.recovery_code.empty()) throw;
    log::warning("A guest could not be merged into a recovered account.", {{"why", failure.what()}});
  }
  return granted(site, grant);
}

Response logged_out(Site& site) {
  hasten_notices(site);
  Response response{.status = 204};
  set_login_cookie(response, "", site.settings);
  return response;
}

}  // namespace tickhall::web
