#include "features/accounts/player_rows.hpp"

#include "archive/players.hpp"
#include "features/accounts/login_links.hpp"
#include "features/accounts/logins.hpp"
#include "features/accounts/name_keys.hpp"
#include "features/accounts/names.hpp"
#include "features/accounts/notices.hpp"
#include "features/accounts/reserved_names.hpp"
#include "features/accounts/rude_words.hpp"
#include "protocol/messages/accounts.hpp"
#include "protocol/messages/admin.hpp"
#include "protocol/refusal.hpp"

namespace tickhall::accounts {
namespace {

using storage::Connection;

std::optional<Player> only_player(const storage::Rows& rows) {
  return rows.empty() ? std::nullopt : std::optional(archive::read_player(rows[0]));
}

}  // namespace

std::optional<Player> find_player(Connection& sql, std::string_view id) {
  const storage::Rows rows = sql.run("SELECT id, name, kind, look, unlisted FROM players WHERE id = $1", {id});
  return rows.empty() ? std::nullopt : std::optional(archive::read_participant(rows[0]));
}

std::optional<Player> find_named(Connection& sql, std::string_view name) {
  const std::string key = login_key(name);
  const std::optional<Player> holder = only_player(
      sql.run("SELECT id, name, kind, look FROM name_keys JOIN players ON id = player_id WHERE key = $1", {key}));
  // The key may be only a look-alike of its holder's name.
  return holder && login_key(holder->name) == key ? holder : std::nullopt;
}

std::optional<Player> heir_of(Connection& sql, const PlayerId& guest) {
  const storage::Rows heirs = sql.run("SELECT heir_id FROM players WHERE id = $1 AND heir_id IS NOT NULL", {guest});
  return heirs.empty() ? std::nullopt : find_player(sql, heirs[0].text());
}

std::vector<Player> bots_of(Connection& sql, const PlayerId& owner) {
  return archive::read_players(
      sql.run("SELECT id, name, kind, look FROM players WHERE owner_id = $1 ORDER BY created_at, id", {owner}));
}

void check_name_is_allowed(Connection& sql, std::string_view name) {
  if (is_reserved(name)) throw Refusal(errors::name_taken, messages::name_reserved());
  check_words(sql, name);
}

void check_name_is_free(Connection& sql, std::string_view name, std::string_view asker) {
  for (const std::string& key : name_keys(name)) {
    const auto rows =
        sql.run("SELECT name FROM name_keys JOIN players ON id = player_id WHERE key = $1 AND id <> $2", {key, asker});
    if (!rows.empty()) {
      throw Refusal(errors::name_taken, messages::name_taken({.name = rows[0].text()}));
    }
  }
}

Player give_name(Connection& sql, const PlayerId& player, std::string_view typed) {
  const std::string name = tidy_name(typed);
  if (sql.any("SELECT 1 FROM players WHERE id = $1 AND name_locked = 1 AND name <> $2", {player, name})) {
    throw Refusal(errors::name_locked, messages::name_locked());
  }
  const std::optional<Player> holder = find_named(sql, name);
  if (!holder || holder->id != player) check_name_is_allowed(sql, name);
  return give_any_name(sql, player, name);
}

Player give_any_name(Connection& sql, const PlayerId& player, std::string_view typed) {
  const std::string name = tidy_name(typed);
  check_name_is_free(sql, name, player);
  const auto named = only_player(sql.run(R"(UPDATE players SET name = $2
                                            WHERE id = $1 AND kind IN ('account', 'bot', 'guest')
                                            RETURNING id, name, kind, look)",
                                         {player, name}));
  if (!named) throw Refusal(errors::account_required, messages::name_needs_account());
  if (named->kind != PlayerKind::guest) store_name_keys(sql, player, name);
  post_notice(sql, NoticeKind::player_changed, player);
  return *named;
}

Player give_look(Connection& sql, const PlayerId& player, Look look) {
  const auto changed = only_player(
      sql.run("UPDATE players SET look = $2 WHERE id = $1 AND kind <> 'deleted' RETURNING id, name, kind, look",
              {player, look.number()}));
  if (!changed) throw Refusal(errors::login_required, messages::login_required());
  post_notice(sql, NoticeKind::player_changed, player);
  return *changed;
}

void merge_guest(Connection& sql, Feature& features, const LoginId& guest, const PlayerId& account, Moment now) {
  const auto rows = sql.run(R"(UPDATE players SET heir_id = $2
                               WHERE id = (SELECT player_id FROM logins WHERE id = $1) AND standing = 'guest'
                               RETURNING id)",
                            {guest, account});
  if (rows.empty()) return;
  const PlayerId& player = rows[0].text();
  const auto changed = sql.run(R"(UPDATE players SET look = (SELECT look FROM players WHERE id = $1)
                                  WHERE id = $2 AND look IS NULL RETURNING look)",
                               {player, account});
  if (!changed.empty() && !changed[0].is_null()) post_notice(sql, NoticeKind::player_changed, account);
  features.on_merge(sql, player, account);
  post_notice(sql, NoticeKind::guest_merged, player);
  delete_player(sql, player, now);
}

void delete_player(Connection& sql, const PlayerId& player, Moment now) {
  for (const Player& bot : bots_of(sql, player)) delete_player(sql, bot.id, now);
  end_logins(sql, player);
  end_login_links_made_by(sql, player);
  sql.send("DELETE FROM name_keys WHERE player_id = $1", {player});
  sql.send(R"(UPDATE players SET kind = 'deleted', name = $3, password_hash = NULL, recovery_hash = NULL,
                                owner_id = NULL, look = NULL, seen_at = $2 WHERE id = $1)",
           {player, now, archive::deleted_name});
  post_notice(sql, NoticeKind::player_changed, player);
}

}  // namespace tickhall::accounts
