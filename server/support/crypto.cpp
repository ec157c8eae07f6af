#include "support/crypto.hpp"

#include <sodium.h>

#include <array>
#include <stdexcept>
#include <vector>

namespace tickhall {

void start_crypto() {
  if (sodium_init() < 0) throw std::runtime_error("The system gives no random numbers.");
}

void fill_randomly(std::span<std::uint8_t> bytes) {
  randombytes_buf(bytes.data(), bytes.size());
}

std::string random_text(std::size_t symbols) {
  constexpr std::string_view alphabet = "0123456789abcdefghjkmnpqrstvwxyz";
  std::string text(symbols, ' ');
  randombytes_buf(text.data(), text.size());
  for (char& symbol : text) symbol = alphabet[static_cast<unsigned char>(symbol) % alphabet.size()];
  return text;
}

std::string random_id() {
  return random_text(14);
}

std::string digest(std::string_view text) {
  const std::vector<std::uint8_t> bytes(text.begin(), text.end());
  std::array<std::uint8_t, crypto_generichash_BYTES> hash{};
  crypto_generichash(hash.data(), hash.size(), bytes.data(), bytes.size(), nullptr, 0);
  return to_hex(hash);
}

std::string to_hex(std::span<const std::uint8_t> bytes) {
  std::string hex(bytes.size() * 2, ' ');
  sodium_bin2hex(hex.data(), hex.size() + 1, bytes.data(), bytes.size());
  return hex;
}

bool from_hex(std::string_view hex, std::span<std::uint8_t> bytes) {
  return hex.size() == bytes.size() * 2 &&
         sodium_hex2bin(bytes.data(), bytes.size(), hex.data(), hex.size(), nullptr, nullptr, nullptr) == 0;
}

std::uint32_t random_below(std::uint32_t bound) {
  return randombytes_uniform(bound);
}

}  // namespace tickhall
