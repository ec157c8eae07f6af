#include "features/accounts/players.hpp"

#include <fmt/core.h>

#include "archive/players.hpp"
#include "features/accounts/admins.hpp"
#include "features/accounts/bans.hpp"
#include "features/accounts/names.hpp"
#include "features/accounts/passwords.hpp"
#include "features/accounts/secrets.hpp"
#include "protocol/messages/accounts.hpp"
#include "protocol/refusal.hpp"
#include "support/crypto.hpp"

namespace tickhall::accounts {
namespace {

using storage::Connection;

Player add_guest(Connection& sql, const Admission& admission, std::optional<std::string_view> name = std::nullopt) {
  admit(sql, admission);
  Player guest{.id = random_id(), .name = fmt::format("Guest {:04}", random_below(10'000)), .kind = PlayerKind::guest};
  if (name) {
    guest.name = tidy_name(*name);
    check_name_is_allowed(sql, guest.name);
    check_name_is_free(sql, guest.name);
  }
  sql.send("INSERT INTO players (id, kind, name, created_at) VALUES ($1, 'guest', $2, $3)",
           {guest.id, guest.name, current_moment()});
  return guest;
}

/// Asked again inside the transaction, because two tabs may send the form at once.
bool is_guest(Connection& sql, const Login& login) {
  return sql.any("SELECT 1 FROM logins JOIN players ON players.id = player_id WHERE logins.id = $1 AND kind = 'guest'",
                 {login.id});
}

}  // namespace

Login add_account(Connection& sql, const Admission& admission, const std::optional<Login>& current) {
  Login login = current && is_guest(sql, *current) ? *current : Login{random_id(), add_guest(sql, admission)};
  sql.send("UPDATE players SET kind = 'account' WHERE id = $1", {login.player.id});
  sql.send("UPDATE logins SET created_at = $2 WHERE id = $1", {login.id, current_moment()});
  return login;
}

Grant Players::make_guest(const Admission& admission, std::optional<std::string_view> name) {
  return database_->write_alongside(
      [&](Connection& sql) { return grant(sql, {random_id(), add_guest(sql, admission, name)}); });
}

Grant Players::make_account(const Admission& admission, std::string_view name, std::string_view password,
                            const std::optional<Login>& current, const OnNewAccount& on_made) {
  if (current && current->player.kind == PlayerKind::bot) {
    throw Refusal(errors::account_required, messages::bot_cannot_sign_up());
  }
  const std::string tidy = tidy_name(name);
  check_password_length(password);
  // Spares a hash that would be wasted.
  database_->read([&](Connection& sql) {
    if (!current || !is_guest(sql, *current)) check_admission(sql, admission);
    check_name_is_allowed(sql, tidy);
    check_name_is_free(sql, tidy);
  });
  const std::string password_hash = hash_password(password);

  return database_->write([&](Connection& sql) {
    const Login login = add_account(sql, admission, current);
    sql.send("UPDATE players SET password_hash = $2 WHERE id = $1", {login.player.id, password_hash});
    Grant granted = grant(sql, {login.id, give_name(sql, login.player.id, tidy)});
    granted.recovery_code = renew_recovery_code(sql, login.player.id);
    if (on_made) on_made(sql, login.player.id);
    return granted;
  });
}

MakeGrant Players::check_password(std::string_view name, std::string_view password) {
  const std::optional<Player> named = database_->read([&](Connection& sql) { return find_named(sql, name); });
  // Names are public, so answering sooner for an unknown one gives nothing away.
  const std::optional<PasswordProof> proof = named ? prove_password(*database_, named->id, password) : std::nullopt;
  if (!proof) throw Refusal(errors::wrong_login, messages::wrong_login());
  return [proven = *proof](Connection& sql) { return grant(sql, {random_id(), account_of(sql, proven)}); };
}

std::optional<Login> Players::login_of(std::string_view token) {
  const storage::Rows rows = database_->read([hash = digest(token)](Connection& sql) {
    return sql.run(R"(SELECT logins.id AS login_id, players.id, name, kind, look, unlisted, used_at, banned
                      FROM logins JOIN players ON players.id = player_id WHERE token_hash = $1)",
                   {hash});
  });
  if (rows.empty()) return std::nullopt;
  const storage::Row& row = rows[0];
  if (row.integer("banned") != 0) throw banned();
  if (!row.is_null("used_at") && row.moment("used_at") < current_moment() - std::chrono::days(1)) {
    note_use(row.text("login_id"));
  }
  return Login{row.text("login_id"), archive::read_participant(row)};
}

bool Players::is_admin(const PlayerId& player) {
  return database_->read([&](Connection& sql) { return accounts::is_admin(sql, player); });
}

void Players::note_use(const LoginId& login) {
  const std::scoped_lock lock(mutex_);
  used_.insert(login);
}

void Players::store_uses(Moment now) {
  constexpr std::size_t most_at_once = 200;
  std::unique_lock lock(mutex_);
  while (!used_.empty()) {
    const std::vector<LoginId> some(
        used_.begin(), std::ranges::next(used_.begin(), static_cast<std::ptrdiff_t>(most_at_once), used_.end()));
    lock.unlock();
    database_->write([&](Connection& sql) {
      const std::int64_t time = time_of_use(sql, now);
      for (const LoginId& login : some) {
        sql.send("UPDATE logins SET used_at = $2 WHERE id = $1 AND used_at IS NOT NULL", {login, time});
        sql.send("UPDATE players SET seen_at = $2 WHERE id = (SELECT player_id FROM logins WHERE id = $1)",
                 {login, time});
      }
    });
    lock.lock();
    for (const LoginId& login : some) used_.erase(login);
  }
}

}  // namespace tickhall::accounts
