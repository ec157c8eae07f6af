#include "features/accounts/login_links.hpp"

#include "features/accounts/bans.hpp"
#include "protocol/messages/admin.hpp"
#include "support/crypto.hpp"

namespace tickhall::accounts {

LoginLink make_login_link(storage::Connection& sql, const PlayerId& player, std::chrono::seconds life,
                          std::string_view maker) {
  const std::string secret = random_text(26);  // 130 bits, and few enough symbols for a coarse QR code.
  const Moment expires_at = current_moment() + life;
  const bool made = sql.any(R"(INSERT INTO login_links (player_id, secret_hash, maker_id, expires_at)
                               SELECT id, $2, $3, $4 FROM players
                               WHERE id = $1 AND kind IN ('account', 'guest') AND banned = 0
                               ON CONFLICT (player_id) DO UPDATE SET secret_hash = excluded.secret_hash,
                                 maker_id = excluded.maker_id, expires_at = excluded.expires_at
                               RETURNING 1)",
                            {player, digest(secret), maker, expires_at});
  if (!made) throw Refusal(errors::bad_request, messages::no_login_link_for_player());
  return {"/login-link#" + secret, expires_at};
}

Player player_of_link(storage::Connection& sql, std::string_view secret) {
  const auto rows = sql.run(R"(SELECT id, name, kind, look, banned FROM login_links JOIN players ON id = player_id
                               WHERE secret_hash = $1 AND expires_at > $2)",
                            {digest(secret), current_moment()});
  if (rows.empty()) throw Refusal(errors::link_expired, messages::login_link_expired());
  return unless_banned(rows[0]);
}

void end_login_link(storage::Connection& sql, const PlayerId& player) {
  sql.send("DELETE FROM login_links WHERE player_id = $1", {player});
}

void end_login_links_made_by(storage::Connection& sql, const PlayerId& maker) {
  sql.send("DELETE FROM login_links WHERE maker_id = $1", {maker});
}

}  // namespace tickhall::accounts
