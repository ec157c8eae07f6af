#include "features/accounts/admins.hpp"

#include "protocol/messages/admin.hpp"
#include "protocol/refusal.hpp"
#include "support/crypto.hpp"

namespace tickhall::accounts {
namespace {

storage::Rows two_admins(storage::Connection& sql) {
  return sql.run("SELECT id FROM players WHERE admin = 1 AND kind = 'account' AND banned = 0 LIMIT 2");
}

}  // namespace

bool is_admin(storage::Connection& sql, const PlayerId& player) {
  return sql.any("SELECT 1 FROM players WHERE id = $1 AND admin = 1 AND kind = 'account' AND banned = 0", {player});
}

bool has_an_admin(storage::Connection& sql) {
  return !two_admins(sql).empty();
}

bool is_first_admin_link(storage::Connection& sql, std::string_view secret) {
  return sql.any("SELECT 1 FROM admin_links WHERE secret_hash = $1 AND expires_at > $2",
                 {digest(secret), current_moment()}) &&
         !has_an_admin(sql);
}

void check_not_last_admin(storage::Connection& sql, const PlayerId& player) {
  const storage::Rows admins = two_admins(sql);
  if (admins.size() == 1 && admins[0].text() == player) throw Refusal(errors::last_admin, messages::last_admin());
}

}  // namespace tickhall::accounts
