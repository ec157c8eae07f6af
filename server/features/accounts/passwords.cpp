#include "features/accounts/passwords.hpp"

#include <sodium.h>

#include <algorithm>
#include <array>
#include <vector>

#include "protocol/messages/accounts.hpp"
#include "protocol/refusal.hpp"
#include "support/log.hpp"
#include "support/text.hpp"
#include "text/unicode.hpp"

namespace tickhall::accounts {
namespace {

using namespace text;
using Bytes = std::vector<unsigned char>;

/// More than the longest password takes in any form.
constexpr std::size_t most_bytes = 4096;

std::string in_form(Form form, std::string_view password) {
  return to_utf8(normalized(form, from_utf8(password)));
}

[[noreturn]] void refuse_for_memory() {
  log::error("There is not enough memory to hash a password.");
  throw too_busy();
}

Bytes from_base64(std::string_view text) {
  Bytes bytes(text.size());
  std::size_t size = 0;
  if (sodium_base642bin(bytes.data(), bytes.size(), text.data(), text.size(), nullptr, &size, nullptr,
                        sodium_base64_VARIANT_ORIGINAL_NO_PADDING) != 0) {
    throw std::runtime_error("A stored password hash is not Base64.");
  }
  bytes.resize(size);
  return bytes;
}

/// libsodium's own check gives one answer for a wrong password and for a lack of memory, so the hash is made again
/// here. A stored one reads $argon2id$v=19$m=KIB,t=PASSES,p=1$SALT$HASH.
bool hashes_to(std::string_view stored, std::string_view password) {
  const std::vector<std::string_view> parts = split(stored, '$');
  const auto cost = [costs = split(parts.at(2), ',')](std::size_t place) {
    return static_cast<std::size_t>(parse_integer(costs.at(place).substr(2), 1, INT32_MAX).value_or(0));
  };
  const Bytes salt = from_base64(parts.at(3));
  const Bytes wanted = from_base64(parts.at(4));
  if (salt.size() != crypto_pwhash_argon2id_SALTBYTES)
    throw std::runtime_error("A stored password hash has a bad salt.");
  Bytes found(wanted.size());
  if (crypto_pwhash_argon2id(found.data(), found.size(), password.data(), password.size(), salt.data(), cost(1),
                             cost(0) * 1024, crypto_pwhash_argon2id_ALG_ARGON2ID13) != 0) {
    refuse_for_memory();
  }
  return sodium_memcmp(found.data(), wanted.data(), wanted.size()) == 0;
}

std::string hash_at_cost(std::string_view password, unsigned passes, std::size_t bytes) {
  const std::string normal = in_form(Form::compatible, password);
  std::array<char, crypto_pwhash_argon2id_STRBYTES> hash{};
  if (crypto_pwhash_argon2id_str(hash.data(), normal.data(), normal.size(), passes, bytes) != 0) refuse_for_memory();
  return hash.data();
}

}  // namespace

void check_password_length(std::string_view password) {
  constexpr std::size_t shortest = 8;
  constexpr std::size_t longest = 256;
  const std::size_t characters =
      password.size() > most_bytes ? most_bytes : count_characters(in_form(Form::composed, password));
  if (characters < shortest || characters > longest) {
    throw Refusal(errors::bad_password, messages::password_length({.least = shortest, .most = longest}));
  }
}

std::string hash_password(std::string_view password) {
  return hash_at_cost(password, crypto_pwhash_argon2id_OPSLIMIT_INTERACTIVE,
                      crypto_pwhash_argon2id_MEMLIMIT_INTERACTIVE);
}

std::string hash_random_password(std::string_view password) {
  return hash_at_cost(password, 1, std::size_t{1024} * 1024);
}

bool password_matches(const std::string& hash, std::string_view password) {
  if (password.size() > most_bytes) return false;
  // Version 0.1.0 hashed a password as it was typed. Most are the same in every form, and so are hashed once.
  std::vector<std::string> tried;
  for (const std::string& spelling : {in_form(Form::compatible, password), std::string(password),
                                      in_form(Form::composed, password), in_form(Form::decomposed, password)}) {
    if (std::ranges::count(tried, spelling) > 0) continue;
    if (hashes_to(hash, spelling)) return true;
    tried.push_back(spelling);
  }
  return false;
}

}  // namespace tickhall::accounts
