#include "features/accounts/bots.hpp"

#include "features/accounts/bans.hpp"
#include "features/accounts/player_rows.hpp"
#include "protocol/messages/accounts.hpp"
#include "protocol/refusal.hpp"
#include "support/crypto.hpp"

namespace tickhall::accounts {
namespace {

using storage::Connection;

constexpr std::size_t most_bots = 5;

Player bot_of(Connection& sql, const PlayerId& owner, std::string_view id) {
  const auto rows =
      sql.run("SELECT id, name, kind, look, banned FROM players WHERE id = $1 AND owner_id = $2", {id, owner});
  if (rows.empty()) throw Refusal(errors::unknown_player, messages::unknown_bot({.id = id}));
  return unless_banned(rows[0]);
}

}  // namespace

Grant make_bot(Connection& sql, const PlayerId& owner, std::string_view name) {
  if (bots_of(sql, owner).size() >= most_bots) {
    throw Refusal(errors::too_many_bots, messages::too_many_bots({.most = most_bots}));
  }
  const auto made = sql.run(R"(INSERT INTO players (id, kind, name, created_at, owner_id, unlisted)
                               SELECT $1, 'bot', '', $2, id, unlisted FROM players
                               WHERE id = $3 AND kind = 'account' AND banned = 0
                               RETURNING id)",
                            {random_id(), current_moment(), owner});
  if (made.empty()) throw Refusal(errors::account_required, messages::bots_need_account());
  return grant(sql, {random_id(), give_name(sql, made[0].text(), name)});
}

Grant renew_bot_token(Connection& sql, const PlayerId& owner, std::string_view bot) {
  Player player = bot_of(sql, owner, bot);
  end_logins(sql, player.id);
  return grant(sql, {random_id(), std::move(player)});
}

void delete_bot(Connection& sql, const PlayerId& owner, std::string_view bot) {
  delete_player(sql, bot_of(sql, owner, bot).id, current_moment());
}

}  // namespace tickhall::accounts
