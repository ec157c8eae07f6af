#include "features/groups/cards.hpp"

#include <fmt/core.h>

#include <array>

#include "archive/players.hpp"
#include "features/accounts/name_keys.hpp"
#include "features/accounts/passwords.hpp"
#include "features/accounts/player_rows.hpp"
#include "features/accounts/secrets.hpp"
#include "protocol/messages/groups.hpp"
#include "protocol/refusal.hpp"
#include "support/crypto.hpp"

namespace tickhall::groups {
namespace {

using storage::Connection;

/// Twelve symbols that a child will not mistake for each other, which hold 59 bits.
std::string password_from(std::string_view seed) {
  constexpr std::string_view alphabet = "23456789abcdefghjkmnpqrstuvwxyz";
  std::array<std::uint8_t, 12> bytes{};
  if (!from_hex(digest(seed).substr(0, 2 * bytes.size()), bytes)) throw std::logic_error("A digest is too short.");
  std::string symbols;
  for (const std::uint8_t byte : bytes) symbols += alphabet[byte % alphabet.size()];
  return fmt::format("{}-{}-{}", symbols.substr(0, 4), symbols.substr(4, 4), symbols.substr(8));
}

Refusal no_card_for(Connection& sql, const CardOrder& order, const PlayerId& player) {
  if (role_of(sql, order.group, player) == Role::none) return {errors::unknown_player, messages::not_a_member()};
  const std::string name = accounts::find_player(sql, player).value().name;
  const bool made = sql.any("SELECT 1 FROM cards WHERE player_id = $1 AND group_id = $2 AND maker_id = $3",
                            {player, order.group, order.maker});
  return {errors::not_in_care,
          made ? messages::card_outgrown({.name = name}) : messages::card_not_yours({.name = name})};
}

}  // namespace

CardOrder order_cards(Connection& sql, const GroupId& group, const PlayerId& maker, std::string_view key) {
  check_role(sql, group, maker, Role::owner);
  const std::string secret = sql.row("SELECT card_secret FROM groups WHERE id = $1", {group}).text();
  std::string seed = fmt::format("{} {} {}", secret, maker, key);
  std::string key_hash = digest("key " + seed);
  return {group, maker, std::move(seed), std::move(key_hash)};
}

std::string password_for(const CardOrder& order, const PlayerId& player) {
  return password_from(fmt::format("password {} {}", player, order.seed));
}

Card draw_card(const CardOrder& order, Player player) {
  std::string password = password_for(order, player.id);
  std::string hash = accounts::hash_random_password(password);
  return {std::move(player), std::move(password), std::move(hash)};
}

void make_accounts(Connection& sql, const CardOrder& order, std::span<const Card> cards, bool listed) {
  const Moment now = current_moment();
  for (const Card& card : cards) {
    const Player& player = card.player;
    sql.send(R"(INSERT INTO players (id, kind, name, password_hash, created_at, unlisted)
                VALUES ($1, 'account', $2, $3, $4, $5))",
             {player.id, player.name, card.password_hash, now, !listed});
    accounts::store_free_name_keys(sql, player.id, player.name);
    sql.send("INSERT INTO group_members (group_id, player_id, joined_at) VALUES ($1, $2, $3)",
             {order.group, player.id, now});
    sql.send(R"(INSERT INTO cards (player_id, group_id, maker_id, made_as, password_hash, key_hash)
                VALUES ($1, $2, $3, $4, $5, $6))",
             {player.id, order.group, order.maker, player.name, card.password_hash, order.key_hash});
  }
}

std::set<PlayerId> may_get_cards(Connection& sql, std::string_view group, const PlayerId& maker) {
  std::set<PlayerId> players;
  for (const storage::Row& row : sql.run(R"(SELECT id FROM cards JOIN players ON id = player_id
                                            WHERE maker_id = $2 AND group_id = $1 AND admin = 0
                                              AND NOT EXISTS (SELECT 1 FROM identities
                                                              WHERE identities.player_id = cards.player_id))",
                                         {group, maker})) {
    players.insert(row.text());
  }
  return players;
}

std::vector<Player> holders_of(Connection& sql, const CardOrder& order) {
  return archive::read_players(sql.run(R"(SELECT id, name, kind, look FROM cards JOIN players ON id = player_id
                                          WHERE maker_id = $1 AND key_hash = $2
                                            AND players.password_hash = cards.password_hash)",
                                       {order.maker, order.key_hash}));
}

std::vector<Player> check_card_holders(Connection& sql, const CardOrder& order, std::span<const PlayerId> players) {
  check_role(sql, order.group, order.maker, Role::owner);
  const std::set<PlayerId> allowed = may_get_cards(sql, order.group, order.maker);
  for (const PlayerId& player : players) {
    if (!allowed.contains(player)) throw no_card_for(sql, order, player);
  }
  const std::vector<storage::Parameter> ids(players.begin(), players.end());
  std::vector<Player> holders;
  for (const storage::Rows& rows : sql.run_for_each("SELECT id, name, kind, look FROM players WHERE id = $1", 1, ids)) {
    holders.push_back(archive::read_player(rows.at(0)));
  }
  return holders;
}

void replace_card(Connection& sql, const CardOrder& order, const Card& card) {
  const PlayerId& player = card.player.id;
  if (!sql.any("UPDATE cards SET password_hash = $2, key_hash = $3 WHERE player_id = $1 AND key_hash <> $3 RETURNING 1",
               {player, card.password_hash, order.key_hash})) {
    return;
  }
  accounts::set_password(sql, player, card.password_hash);
  // Whoever found the old card may have made a recovery code with it, as well as a password.
  sql.send("UPDATE players SET recovery_hash = NULL WHERE id = $1", {player});
}

}  // namespace tickhall::groups
