#include "features/admin/acts.hpp"

#include <fmt/core.h>

#include "features/accounts/admins.hpp"
#include "features/accounts/bans.hpp"
#include "features/accounts/player_rows.hpp"
#include "features/ratings/changes.hpp"
#include "features/ratings/strike.hpp"
#include "protocol/messages/admin.hpp"

namespace tickhall::admin {
namespace {

using storage::Connection;

/// And not only through a bot's owner.
bool is_banned_in_person(Connection& sql, const PlayerId& player) {
  return sql.any("SELECT 1 FROM players WHERE id = $1 AND (banned & 1) = 1", {player});
}

}  // namespace

Player chosen_player(Connection& sql, std::string_view given) {
  // By id first, since anyone can take a name that is spelt like somebody's id.
  std::optional<Player> player = accounts::find_player(sql, given);
  if (!player) player = accounts::find_named(sql, given);
  if (player && !is_house_bot(*player) && player->kind != PlayerKind::deleted) return *player;
  throw Refusal(errors::unknown_player, messages::no_player_to_manage({.id = given}));
}

void promote(Connection& sql, const Actor& actor, const PlayerId& player) {
  if (accounts::is_admin(sql, player)) return;
  if (!sql.any("UPDATE players SET admin = 1 WHERE id = $1 AND kind = 'account' AND banned = 0 RETURNING 1",
               {player})) {
    throw Refusal(errors::bad_request, messages::admin_needs_account());
  }
  sql.send("DELETE FROM admin_links");
  accounts::end_login_link(sql, player);  // Whoever holds it was not meant to get an admin's account.
  log_act(sql, actor, "promote", player);
}

void demote(Connection& sql, const Actor& actor, const PlayerId& player) {
  accounts::check_not_last_admin(sql, player);
  demote_even_if_last(sql, actor, player);
}

void demote_even_if_last(Connection& sql, const Actor& actor, const PlayerId& player) {
  if (!sql.any("UPDATE players SET admin = 0 WHERE id = $1 AND admin = 1 RETURNING 1", {player})) return;
  accounts::end_login_links_made_by(sql, player);
  log_act(sql, actor, "demote", player);
}

void ban(Connection& sql, const Actor& actor, const PlayerId& player) {
  accounts::check_not_last_admin(sql, player);
  if (actor == player) throw Refusal(errors::bad_request, messages::cannot_ban_oneself());
  if (is_banned_in_person(sql, player)) return;
  accounts::ban(sql, player);
  ratings::settle_ban(sql, player);
  accounts::end_login_links_made_by(sql, player);
  log_act(sql, actor, "ban", player);
}

void unban(Connection& sql, const Actor& actor, const PlayerId& player) {
  if (!is_banned_in_person(sql, player)) return;
  accounts::unban(sql, player);
  ratings::settle_ban(sql, player);
  log_act(sql, actor, "unban", player);
}

Player rename(Connection& sql, const Actor& actor, const Player& player, std::string_view name) {
  Player renamed = accounts::give_any_name(sql, player.id, name);
  const bool locked =
      sql.any("UPDATE players SET name_locked = 1 WHERE id = $1 AND name_locked = 0 RETURNING 1", {player.id});
  if (renamed.name != player.name) {
    log_act(sql, actor, "rename", player.id, fmt::format("{} → {}", player.name, renamed.name));
  } else if (locked) {
    log_act(sql, actor, "lock_name", player.id);
  }
  return renamed;
}

void unlock_name(Connection& sql, const Actor& actor, const PlayerId& player) {
  if (!sql.any("UPDATE players SET name_locked = 0 WHERE id = $1 AND name_locked = 1 RETURNING 1", {player})) {
    return;
  }
  log_act(sql, actor, "unlock_name", player);
}

accounts::LoginLink give_login_link(Connection& sql, const Actor& actor, const PlayerId& player) {
  accounts::LoginLink link = accounts::make_login_link(sql, player, std::chrono::days(1), actor.value_or(""));
  log_act(sql, actor, "login_link", player);
  return link;
}

accounts::Secrets reset_password(storage::Database& database, const Actor& actor, const PlayerId& player) {
  return accounts::reset_secrets(database, player,
                                 [&](Connection& sql) { log_act(sql, actor, "reset_password", player); });
}

std::vector<Player> strike(Connection& sql, const Actor& actor, const MatchId& match) {
  const bool is_new = sql.any("SELECT 1 FROM results WHERE match_id = $1 AND unranked = ''", {match});
  std::vector<Player> players = ratings::strike(sql, match);
  if (is_new) log_act(sql, actor, "strike", players.size() == 1 ? std::string_view(players[0].id) : "", match);
  return players;
}

}  // namespace tickhall::admin
