#pragma once

#include <string>
#include <string_view>

// Argon2id takes about a tenth of a second and 64 MiB, so hash and compare only on the pool for passwords. Both throw
// the Refusal `busy` if that memory cannot be had.

namespace tickhall::accounts {

/// Throws a Refusal for one that is too short or too long.
void check_password_length(std::string_view password);

std::string hash_password(std::string_view password);

/// For one that was drawn at random, which no list of likely passwords has. It takes about a millisecond.
std::string hash_random_password(std::string_view password);

/// However its accents are composed, and at whatever width it is typed.
bool password_matches(const std::string& hash, std::string_view password);

}  // namespace tickhall::accounts
