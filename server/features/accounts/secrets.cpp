#include "features/accounts/secrets.hpp"

#include <fmt/core.h>

#include "features/accounts/bans.hpp"
#include "features/accounts/login_links.hpp"
#include "features/accounts/passwords.hpp"
#include "features/accounts/player_rows.hpp"
#include "protocol/messages/accounts.hpp"
#include "support/crypto.hpp"
#include "support/text.hpp"

namespace tickhall::accounts {
namespace {

using storage::Connection;

std::string random_groups() {
  return fmt::format("{}-{}-{}-{}", random_text(5), random_text(5), random_text(5), random_text(5));
}

std::string hash_of_code(std::string_view code) {
  return digest(plain_code(code));
}

Player account_with_code(Connection& sql, std::string_view name, std::string_view code) {
  const std::optional<Player> named = find_named(sql, name);
  const auto rows = sql.run("SELECT id, name, kind, look, banned FROM players WHERE id = $1 AND recovery_hash = $2",
                            {named ? std::string_view(named->id) : "", hash_of_code(code)});
  if (rows.empty()) throw Refusal(errors::wrong_login, messages::wrong_recovery_code());
  return unless_banned(rows[0]);
}

MakeGrant recovery_by(storage::Database& database, std::string_view password,
                      const std::function<Player(Connection&)>& prove) {
  check_password_length(password);
  database.read(prove);  // Spares a hash that would be wasted.
  return [prove, hash = hash_password(password)](Connection& sql) {
    const Player account = prove(sql);
    set_password(sql, account.id, hash);
    Grant granted = grant(sql, {random_id(), account});
    granted.recovery_code = accounts::renew_recovery_code(sql, account.id);
    return granted;
  };
}

}  // namespace

void set_password(Connection& sql, const PlayerId& player, const std::string& hash, std::string_view kept) {
  const bool had_password = !stored_password_hash(sql, player).empty();
  if (!sql.any("UPDATE players SET password_hash = $2 WHERE id = $1 AND kind = 'account' RETURNING 1",
               {player, hash})) {
    throw Refusal(errors::account_required, messages::password_needs_account());
  }
  end_logins(sql, player, kept);
  if (!kept.empty()) return;
  // The account was lost or taken, and whoever had it may have made a bot's token.
  for (const storage::Row& bot : sql.run("SELECT id FROM players WHERE owner_id = $1", {player})) {
    end_logins(sql, bot.text());
  }
  // With the password they could also link an identity of their own. An account without one was made by its identity.
  if (had_password) sql.send("DELETE FROM identities WHERE player_id = $1", {player});
}

std::string stored_password_hash(Connection& sql, const PlayerId& player) {
  return sql.text_or_empty("SELECT password_hash FROM players WHERE id = $1 AND password_hash IS NOT NULL", {player});
}

std::optional<PasswordProof> prove_password(storage::Database& database, const PlayerId& player,
                                            std::string_view password) {
  const std::string hash = database.read([&](Connection& sql) { return stored_password_hash(sql, player); });
  if (hash.empty() || !password_matches(hash, password)) return std::nullopt;
  return PasswordProof{player, hash};
}

Player account_of(Connection& sql, const PasswordProof& proof) {
  const auto rows = sql.run(R"(SELECT id, name, kind, look, banned FROM players
                               WHERE id = $1 AND kind = 'account' AND coalesce(password_hash, '') = $2)",
                            {proof.player, proof.hash});
  if (rows.empty()) throw Refusal(errors::wrong_login, messages::password_just_changed());
  return unless_banned(rows[0]);
}

std::string plain_code(std::string_view typed) {
  std::string symbols;
  for (const char symbol : typed) {
    if (symbol == '-' || static_cast<unsigned char>(symbol) <= ' ') continue;
    symbols += ascii_lower(symbol);
  }
  return symbols;
}

std::string renew_recovery_code(Connection& sql, const PlayerId& player) {
  std::string code = random_groups();
  sql.run("UPDATE players SET recovery_hash = $2 WHERE id = $1", {player, hash_of_code(code)});
  return code;
}

void change_password(storage::Database& database, const PasswordProof& proof, std::string_view password,
                     const LoginId& kept) {
  check_password_length(password);
  const std::string hash = hash_password(password);
  database.write([&](Connection& sql) { set_password(sql, account_of(sql, proof).id, hash, kept); });
}

MakeGrant recovery_by_code(storage::Database& database, const std::string& name, const std::string& code,
                           std::string_view password) {
  return recovery_by(database, password, [name, code](Connection& sql) { return account_with_code(sql, name, code); });
}

MakeGrant recovery_by_link(storage::Database& database, const std::string& link, std::string_view password) {
  return recovery_by(database, password, [link](Connection& sql) { return player_of_link(sql, link); });
}

Secrets reset_secrets(storage::Database& database, const PlayerId& player,
                      const std::function<void(Connection&)>& also) {
  const std::string password = random_groups();
  const std::string hash = hash_password(password);
  return database.write([&](Connection& sql) {
    set_password(sql, player, hash);
    also(sql);
    return Secrets{password, renew_recovery_code(sql, player)};
  });
}

}  // namespace tickhall::accounts
