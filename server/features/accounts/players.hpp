#pragma once

#include <functional>
#include <mutex>
#include <optional>
#include <set>
#include <string_view>

#include "features/accounts/admission.hpp"
#include "features/accounts/logins.hpp"
#include "features/accounts/player_rows.hpp"
#include "storage/database.hpp"

namespace tickhall::accounts {

/// Runs in the transaction that makes an account, so that no account is left if it throws.
using OnNewAccount = std::function<void(storage::Connection&, const PlayerId&)>;

/// Guests, accounts and their logins. Every call blocks, and throws a Refusal for what its caller got wrong.
class Players {
 public:
  explicit Players(storage::Database& database) : database_(&database) {}

  /// Without a name, they are "Guest" with a number.
  Grant make_guest(const Admission& admission, std::optional<std::string_view> name = std::nullopt);

  /// If `current` is a guest's, that guest becomes the account, and the login goes on under a new token.
  /// They were admitted as a guest, and are not again.
  Grant make_account(const Admission& admission, std::string_view name, std::string_view password,
                     const std::optional<Login>& current, const OnNewAccount& on_made = nullptr);

  /// Returns the step that logs the account in.
  MakeGrant check_password(std::string_view name, std::string_view password);

  /// Writes nothing, so that it works while the database is locked. Refuses a banned player's.
  std::optional<Login> login_of(std::string_view token);

  bool is_admin(const PlayerId& player);

  /// For a login that is in use with no request. This one call does not block.
  void note_use(const LoginId& login);

  /// Stores which logins have been found or noted, which keeps them and their guests from expiring.
  void store_uses(Moment now);

 private:
  storage::Database* database_;
  std::mutex mutex_;
  std::set<LoginId> used_;
};

/// Turns the guest of `current`, or else a newcomer, into an account, which its caller must name and grant a login.
Login add_account(storage::Connection& sql, const Admission& admission, const std::optional<Login>& current);

}  // namespace tickhall::accounts
