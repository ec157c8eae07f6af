#include "features/accounts/logins.hpp"

#include <algorithm>

#include "features/accounts/login_links.hpp"
#include "features/accounts/notices.hpp"
#include "support/crypto.hpp"

namespace tickhall::accounts {

std::int64_t time_of_use(storage::Connection& sql, Moment now) {
  return std::max(to_unix_ms(now), sql.integer("SELECT coalesce(max(read_at), 0) FROM clock_readings"));
}

Grant grant(storage::Connection& sql, Login login) {
  std::string token = random_text(40);  // 200 random bits cannot be guessed, so a fast hash is enough to store them by.
  const std::int64_t now = time_of_use(sql, current_moment());
  sql.send(R"(INSERT INTO logins (id, token_hash, player_id, created_at, used_at) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (id) DO UPDATE SET token_hash = excluded.token_hash, used_at = excluded.used_at)",
           {login.id, digest(token), login.player.id, now,
            login.player.kind == PlayerKind::bot ? storage::Parameter(nullptr) : storage::Parameter(now)});
  sql.send("UPDATE players SET seen_at = $2 WHERE id = $1", {login.player.id, now});
  return {.login = std::move(login), .token = std::move(token)};
}

void end_login(storage::Connection& sql, const LoginId& login) {
  sql.send("DELETE FROM logins WHERE id = $1", {login});
  post_notice(sql, NoticeKind::login_ended, login);
}

void end_logins(storage::Connection& sql, const PlayerId& player, std::string_view but) {
  end_login_link(sql, player);
  for (const storage::Row& row : sql.run("SELECT id FROM logins WHERE player_id = $1 AND id <> $2", {player, but})) {
    end_login(sql, row.text());
  }
}

}  // namespace tickhall::accounts
