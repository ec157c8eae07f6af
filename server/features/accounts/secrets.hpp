#pragma once

// An account's password and recovery code. These throw a Refusal for what their caller got wrong. Those that take a
// Database hash a password, which is too slow to do inside a transaction.

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "features/accounts/logins.hpp"
#include "storage/database.hpp"

namespace tickhall::accounts {

/// A password was right a moment ago, or none was needed.
struct PasswordProof {
  PlayerId player;
  std::string hash;
};

/// Empty if the player has no password.
std::string stored_password_hash(storage::Connection& sql, const PlayerId& player);

std::optional<PasswordProof> prove_password(storage::Database& database, const PlayerId& player,
                                            std::string_view password);

/// Refuses if the account is banned, or its password has changed since the proof.
Player account_of(storage::Connection& sql, const PasswordProof& proof);

/// A code may have been copied by hand, so its case, spaces and hyphens do not count.
std::string plain_code(std::string_view typed);

std::string renew_recovery_code(storage::Connection& sql, const PlayerId& player);

/// Ends every login but `kept`. With none kept, it also ends those of the account's bots, and unlinks the identity of
/// an account that had a password.
void set_password(storage::Connection& sql, const PlayerId& player, const std::string& hash,
                  std::string_view kept = "");

/// Ends every login but `kept`.
void change_password(storage::Database& database, const PasswordProof& proof, std::string_view password,
                     const LoginId& kept);

/// Checks the code, and returns the step that spends it, sets the password and ends every login. Its grant has the next
/// code.
MakeGrant recovery_by_code(storage::Database& database, const std::string& name, const std::string& code,
                           std::string_view password);

/// The same by a login link.
MakeGrant recovery_by_link(storage::Database& database, const std::string& link, std::string_view password);

struct Secrets {
  std::string password;
  std::string recovery_code;
};

/// For the operator: draws both anew, and ends every login. `also` runs in the same transaction.
Secrets reset_secrets(storage::Database& database, const PlayerId& player,
                      const std::function<void(storage::Connection&)>& also);

}  // namespace tickhall::accounts
