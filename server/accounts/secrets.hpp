#pragma once

// An account's password and recovery code. These throw a Refusal for what their caller got wrong.

#include <string>
#include <string_view>

#include "accounts/logins.hpp"
#include "storage/database.hpp"

namespace tickhall::accounts {

/// A password was right a moment ago. Comparing one is too slow to do inside a transaction.
struct PasswordProof {
  PlayerId player;
  std::string hash;
};

PasswordProof prove_password(storage::Database& database, const PlayerId& player, std::string_view password);

/// Refuses if the account is banned, or its password has changed since the proof.
Player account_of(storage::Connection& sql, const PasswordProof& proof);

std::string renew_recovery_code(storage::Connection& sql, const PlayerId& player);

}  // namespace tickhall::accounts
