#include "accounts/passwords.hpp"

#include <fmt/core.h>
#include <sodium.h>

#include <algorithm>
#include <array>

#include "protocol/refusal.hpp"

namespace tickhall::accounts {

void check_password_length(std::string_view password) {
  constexpr int shortest = 8;
  constexpr int longest = 256;
  const auto starts_character = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; };
  const auto characters = std::ranges::count_if(password, starts_character);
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
