#include "features/accounts/confirmation.hpp"

#include "features/accounts/login_answers.hpp"
#include "protocol/messages/accounts.hpp"
#include "protocol/messages/single_sign_on.hpp"

namespace tickhall::accounts {
namespace {

/// Null if the account has a password to give.
std::optional<PasswordProof> prove_by_login(Accounts& feature, storage::Connection& sql, const Login& login) {
  constexpr std::chrono::minutes recently(10);
  const std::string hash = stored_password_hash(sql, login.player.id);
  if (feature.uses_passwords && !hash.empty()) return std::nullopt;
  const Moment since = current_moment() - recently;
  if (!sql.any("SELECT 1 FROM logins WHERE id = $1 AND created_at > $2", {login.id, since})) {
    throw Refusal(errors::login_too_old, messages::login_too_old({.minutes = recently.count()}));
  }
  return PasswordProof{login.player.id, hash};
}

}  // namespace

PasswordProof confirm(Accounts& feature, const http::Request& request, const Login& login, const Fields& body) {
  if (!body.has("password")) {
    const auto proof =
        feature.database.read([&](storage::Connection& sql) { return prove_by_login(feature, sql, login); });
    if (proof) return *proof;
  }
  const std::string& password = body.text("password");
  PasswordProof proof;
  // There are no more guesses here than at a login.
  count_guess(feature, request, login.player.name, [&] {
    const auto found = prove_password(feature.database, login.player.id, password);
    if (!found) throw Refusal(errors::wrong_password, messages::wrong_password());
    proof = *found;
  });
  return proof;
}

void check_passwords_are_used(const Accounts& feature) {
  if (!feature.uses_passwords) throw Refusal(errors::passwords_off, messages::passwords_off());
}

}  // namespace tickhall::accounts
