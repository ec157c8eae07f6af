#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "protocol/types.hpp"
#include "storage/connection.hpp"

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
  /// Only for an account that is new, or has just been recovered.
  std::string recovery_code;
};

/// A new token for the login, which is made if it is new too.
Grant grant(storage::Connection& sql, Login login);

/// These post notices, so that the sockets close.
void end_login(storage::Connection& sql, const LoginId& login);
void end_logins(storage::Connection& sql, const PlayerId& player, std::string_view but = "");

}  // namespace tickhall::accounts
