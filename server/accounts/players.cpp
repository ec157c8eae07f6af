#include "accounts/players.hpp"

#include <fmt/core.h>
#include <sodium.h>

#include "accounts/names.hpp"
#include "accounts/passwords.hpp"
#include "protocol/refusal.hpp"
#include "support/crypto.hpp"
#include "support/time.hpp"

namespace tickhall::accounts {
namespace {

using storage::Connection;

/// 200 random bits cannot be guessed, so a fast hash is enough to store them by.
std::string new_token() {
  return random_text(40);
}

std::string new_recovery_code() {
  return fmt::format("{}-{}-{}-{}", random_text(5), random_text(5), random_text(5), random_text(5));
}

PlayerKind kind_named(std::string_view name) {
  if (name == "guest") return PlayerKind::guest;
  if (name == "bot") return PlayerKind::bot;
  return name == "house" ? PlayerKind::house : PlayerKind::account;
}

Player add_guest(Connection& sql) {
  Player guest{
      .id = random_id(), .name = fmt::format("Guest {:04}", randombytes_uniform(10'000)), .kind = PlayerKind::guest};
  sql.run("INSERT INTO players (id, kind, name, created_at) VALUES ($1, 'guest', $2, $3)",
          {guest.id, guest.name, to_unix_ms(current_moment())});
  return guest;
}

/// A new token for the login, which is made if it is new too.
Grant grant(Connection& sql, Login login) {
  std::string token = new_token();
  sql.run(R"(INSERT INTO logins (id, token_hash, player_id, created_at) VALUES ($1, $2, $3, $4)
             ON CONFLICT (id) DO UPDATE SET token_hash = excluded.token_hash)",
          {login.id, digest(token), login.player.id, to_unix_ms(current_moment())});
  return {.login = std::move(login), .token = std::move(token)};
}

void check_name_is_free(Connection& sql, const std::set<std::string>& keys) {
  for (const std::string& key : keys) {
    const auto rows = sql.run("SELECT name FROM name_keys JOIN players ON id = player_id WHERE key = $1", {key});
    if (!rows.empty()) {
      throw Refusal(errors::name_taken,
                    fmt::format("That name is taken, or looks too much like {}.", quote(rows[0].text(0))));
    }
  }
}

/// Asked again inside the transaction, because two tabs may send the form at once.
bool is_guest(Connection& sql, const Login& login) {
  return !sql.run("SELECT 1 FROM logins JOIN players ON players.id = player_id WHERE logins.id = $1 AND kind = 'guest'",
                  {login.id})
              .empty();
}

}  // namespace

Grant Players::make_guest() {
  return database_->write([](Connection& sql) { return grant(sql, {random_id(), add_guest(sql)}); });
}

Grant Players::make_account(std::string_view name, std::string_view password, const std::optional<Login>& current) {
  const std::string tidy = tidy_name(name);
  const std::set<std::string> keys = name_keys(tidy);
  check_password_length(password);
  database_->read([&](Connection& sql) { check_name_is_free(sql, keys); });  // Spares a hash that would be wasted.
  const std::string password_hash = hash_password(password);
  const std::string recovery_code = new_recovery_code();

  Grant granted = database_->write([&](Connection& sql) {
    check_name_is_free(sql, keys);
    Login login = current && is_guest(sql, *current) ? *current : Login{random_id(), add_guest(sql)};
    login.player = {.id = login.player.id, .name = tidy};
    sql.run("UPDATE players SET kind = 'account', name = $2, password_hash = $3, recovery_hash = $4 WHERE id = $1",
            {login.player.id, tidy, password_hash, digest(recovery_code)});
    for (const std::string& key : keys) {
      sql.run("INSERT INTO name_keys (key, player_id) VALUES ($1, $2)", {key, login.player.id});
    }
    return grant(sql, login);
  });
  granted.recovery_code = recovery_code;
  return granted;
}

Grant Players::log_in(std::string_view name, std::string_view password) {
  const storage::Rows rows = database_->read([key = login_key(name)](Connection& sql) {
    return sql.run("SELECT id, name, kind, password_hash FROM name_keys JOIN players ON id = player_id WHERE key = $1",
                   {key});
  });
  // Names are public, so answering sooner for an unknown one gives nothing away.
  if (rows.empty() || !password_matches(rows[0].text(3), password)) {
    throw Refusal(errors::wrong_login, "That name and password do not match an account.");
  }
  return database_->write([&](Connection& sql) { return grant(sql, {random_id(), read_player(rows[0], 0)}); });
}

void Players::log_out(const LoginId& login) {
  database_->write([&](Connection& sql) { sql.run("DELETE FROM logins WHERE id = $1", {login}); });
}

std::optional<Login> Players::login_of(std::string_view token) {
  const storage::Rows rows = database_->read([hash = digest(token)](Connection& sql) {
    return sql.run(
        "SELECT logins.id, players.id, name, kind FROM logins JOIN players ON players.id = player_id WHERE token_hash "
        "= $1",
        {hash});
  });
  if (rows.empty()) return std::nullopt;
  return Login{rows[0].text(0), read_player(rows[0], 1)};
}

Player read_player(const storage::Row& row, std::size_t column) {
  return {.id = row.text(column), .name = row.text(column + 1), .kind = kind_named(row.text(column + 2))};
}

}  // namespace tickhall::accounts
