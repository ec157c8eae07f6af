#include "features/admin/first_admin.hpp"

#include "features/accounts/admins.hpp"
#include "features/accounts/credentials.hpp"
#include "features/accounts/login_answers.hpp"
#include "features/admin/acts.hpp"
#include "features/admin/feature.hpp"
#include "protocol/json.hpp"
#include "support/crypto.hpp"

namespace tickhall::admin {
namespace {

using namespace http;
using storage::Connection;

void check_admin_link(Connection& sql, std::string_view secret) {
  if (!accounts::is_first_admin_link(sql, secret)) throw Refusal(errors::link_expired, messages::admin_link_expired());
}

void use_admin_link(Connection& sql, std::string_view secret, const PlayerId& account) {
  check_admin_link(sql, secret);
  promote(sql, account, account);
}

/// The page asks this as it opens, so that only a press uses the link up.
Response check_first_admin_link(Admin& feature, const Request& request) {
  const Fields body = Fields::parse(request.body);
  feature.database.read([&](Connection& sql) { check_admin_link(sql, body.text("link")); });
  return {.status = 204};
}

Response become_first_admin(Admin& feature, const Request& request) {
  const PlayerId account = accounts::account_login_of(request, feature.players).player.id;
  const Fields body = Fields::parse(request.body);
  feature.database.write([&](Connection& sql) { use_admin_link(sql, body.text("link"), account); });
  return {.status = 204};
}

/// The link stands in for an invitation, which nobody could have made yet.
Response sign_up_as_first_admin(Admin& feature, const Request& request) {
  const Fields body = Fields::parse(request.body);
  const std::string& secret = body.text("link");
  feature.database.read([&](Connection& sql) { check_admin_link(sql, secret); });
  return accounts::sign_up(feature.logins, request, accounts::vouched_for(),
                           [&](Connection& sql, const PlayerId& account) { use_admin_link(sql, secret, account); });
}

}  // namespace

std::optional<std::string> make_first_admin_link(storage::Database& database, bool alone) {
  if (database.read(accounts::has_an_admin)) return std::nullopt;
  const std::string secret = random_text(26);
  const Moment now = current_moment();
  database.write([&](Connection& sql) {
    sql.send("DELETE FROM admin_links WHERE expires_at < $1", {alone ? largest_integer : to_unix_ms(now)});
    sql.send("INSERT INTO admin_links (secret_hash, expires_at) VALUES ($1, $2)",
             {digest(secret), now + std::chrono::days(1)});
  });
  return "/first-admin#" + secret;
}

std::vector<Route> first_admin_routes(Admin& feature) {
  AddressLimit* limit = &feature.link_tries;
  return {
      open_to_strangers({"POST", "/first-admin/check", Pool::lookups, with(feature, check_first_admin_link), limit}),
      open_to_strangers(
          {"POST", "/first-admin/account", Pool::passwords, with(feature, sign_up_as_first_admin), limit}),
      {"POST", "/first-admin", Pool::writes, with(feature, become_first_admin), limit},
  };
}

}  // namespace tickhall::admin
