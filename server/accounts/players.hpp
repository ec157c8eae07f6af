#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "protocol/types.hpp"
#include "storage/database.hpp"

namespace tickhall::accounts {

using LoginId = std::string;

struct Login {
  LoginId id;
  Player player;
};

/// A login with its secrets, which are known only at the moment that they are made.
struct Grant {
  Login login;
  std::string token;
  /// Only for a new account.
  std::string recovery_code;
};

/// Guests, accounts and their logins. Every call blocks, and throws a Refusal for what its caller got wrong.
class Players {
 public:
  explicit Players(storage::Database& database) : database_(&database) {}

  Grant make_guest();

  /// If `current` is a guest's, that guest becomes the account, and the login goes on under a new token.
  Grant make_account(std::string_view name, std::string_view password, const std::optional<Login>& current);

  Grant log_in(std::string_view name, std::string_view password);

  void log_out(const LoginId& login);

  std::optional<Login> login_of(std::string_view token);

 private:
  storage::Database* database_;
};

/// Reads the columns id, name and kind of `players`, which start at `column`.
Player read_player(const storage::Row& row, std::size_t column);

}  // namespace tickhall::accounts
