#include "accounts/secrets.hpp"

#include <fmt/core.h>

#include "accounts/passwords.hpp"
#include "accounts/roster.hpp"
#include "protocol/refusal.hpp"
#include "support/crypto.hpp"

namespace tickhall::accounts {
namespace {

using storage::Connection;

Refusal wrong_password() {
  return {errors::wrong_login, "That name and password do not match an account."};
}

/// From the columns id, name, kind and banned.
Player unless_banned(const storage::Row& row) {
  if (row.integer(3) != 0) throw Refusal(errors::banned, "This account is banned from this server.");
  return read_player(row, 0);
}

}  // namespace

PasswordProof prove_password(storage::Database& database, const PlayerId& player, std::string_view password) {
  const storage::Rows rows = database.read([&](Connection& sql) {
    return sql.run("SELECT password_hash FROM players WHERE id = $1 AND password_hash IS NOT NULL", {player});
  });
  if (rows.empty() || !password_matches(rows[0].text(0), password)) throw wrong_password();
  return {player, rows[0].text(0)};
}

Player account_of(Connection& sql, const PasswordProof& proof) {
  const auto rows = sql.run("SELECT id, name, kind, banned FROM players WHERE id = $1 AND password_hash = $2",
                            {proof.player, proof.hash});
  if (rows.empty()) throw wrong_password();
  return unless_banned(rows[0]);
}

std::string renew_recovery_code(Connection& sql, const PlayerId& player) {
  std::string code = fmt::format("{}-{}-{}-{}", random_text(5), random_text(5), random_text(5), random_text(5));
  sql.run("UPDATE players SET recovery_hash = $2 WHERE id = $1", {player, digest(code)});
  return code;
}

}  // namespace tickhall::accounts
