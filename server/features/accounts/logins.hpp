#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "protocol/types.hpp"
#include "sockets/login.hpp"
#include "storage/connection.hpp"
#include "support/time.hpp"

namespace tickhall::accounts {

/// A login with its secrets, which are known only at the moment that they are made.
struct Grant {
  Login login;
  std::string token;
  /// Only for an account that is new, or has just been recovered.
  std::string recovery_code;
};

/// Runs inside a transaction.
using MakeGrant = std::function<Grant(storage::Connection&)>;

/// What to store for a use of a login. It is never behind the clock that expiry goes by, which may be another server's.
std::int64_t time_of_use(storage::Connection& sql, Moment now);

/// A new token for the login, which is made if it is new too.
Grant grant(storage::Connection& sql, Login login);

/// These post notices, so that the sockets close.
void end_login(storage::Connection& sql, const LoginId& login);
void end_logins(storage::Connection& sql, const PlayerId& player, std::string_view but = "");

}  // namespace tickhall::accounts
