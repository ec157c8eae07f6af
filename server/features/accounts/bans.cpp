#include "features/accounts/bans.hpp"

#include "archive/players.hpp"
#include "features/accounts/notices.hpp"
#include "protocol/messages/accounts.hpp"
#include "support/crypto.hpp"

namespace tickhall::accounts {

void ban(storage::Connection& sql, const PlayerId& player) {
  sql.send("UPDATE players SET banned = banned | 1 WHERE id = $1", {player});
  sql.send("UPDATE players SET banned = banned | 2 WHERE owner_id = $1", {player});
  for (const storage::Row& login :
       sql.run("SELECT id FROM logins WHERE player_id IN (SELECT id FROM players WHERE id = $1 OR owner_id = $1)",
               {player})) {
    // The login ends for its sockets, but its token goes on under a new id, to work again if the ban is lifted.
    sql.send("UPDATE logins SET id = $2 WHERE id = $1", {login.text(), random_id()});
    post_notice(sql, NoticeKind::login_ended, login.text());
  }
  post_notice(sql, NoticeKind::player_changed, player);
}

void unban(storage::Connection& sql, const PlayerId& player) {
  sql.send("UPDATE players SET banned = banned & 2 WHERE id = $1", {player});
  sql.send("UPDATE players SET banned = banned & 1 WHERE owner_id = $1", {player});
  post_notice(sql, NoticeKind::player_changed, player);
}

Player unless_banned(const storage::Row& row) {
  if (row.integer("banned") != 0) throw banned();
  return archive::read_player(row);
}

Refusal banned() {
  return {errors::banned, messages::banned()};
}

}  // namespace tickhall::accounts
