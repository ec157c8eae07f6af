#include "accounts/passwords.hpp"

#include <fmt/core.h>
#include <sodium.h>

#include <array>

#include "protocol/refusal.hpp"
#include "support/text.hpp"

namespace tickhall::accounts {

void check_password_length(std::string_view password) {
  constexpr std::size_t shortest = 8;
  constexpr std::size_t longest = 256;
  const std::size_t characters = count_characters(password);
  if (characters < shortest || characters > longest) {
    throw Refusal(errors::bad_password, fmt::format("A password has {} to {} characters.", shortest, longest));
  }
}

std::string hash_password(std::string_view password) {
  std::array<char, crypto_pwhash_argon2id_STRBYTES> hash{};
  if (crypto_pwhash_argon2id_str(hash.data(), password.data(), password.size(),
                                 crypto_pwhash_argon2id_OPSLIMIT_INTERACTIVE,
                                 crypto_pwhash_argon2id_MEMLIMIT_INTERACTIVE) != 0) {
    throw std::runtime_error("There is not enough memory to hash a password.");
  }
  return hash.data();
}

bool password_matches(const std::string& hash, std::string_view password) {
  return crypto_pwhash_str_verify(hash.c_str(), password.data(), password.size()) == 0;
}

}  // namespace tickhall::accounts
