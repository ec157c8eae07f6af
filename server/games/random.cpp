#include "games/random.hpp"

#include <sodium.h>

namespace tickhall::games {

std::uint32_t Random::below(std::uint32_t bound) {
  const std::uint32_t skipped = (0U - bound) % bound;
  std::uint32_t word = next_word();
  while (word < skipped) word = next_word();
  return word % bound;
}

std::uint32_t Random::next_word() {
  if (bytes_used_ % block_.size() == 0) {
    constexpr std::array<std::uint8_t, crypto_stream_chacha20_ietf_NONCEBYTES> nonce{};
    const auto counter = static_cast<std::uint32_t>(bytes_used_ / block_.size());
    block_.fill(0);
    crypto_stream_chacha20_ietf_xor_ic(block_.data(), block_.data(), block_.size(), nonce.data(), counter,
                                       seed_.data());
  }
  std::uint32_t word = 0;
  for (unsigned shift = 0; shift < 32; shift += 8) {
    word |= std::uint32_t{block_.at(bytes_used_++ % block_.size())} << shift;
  }
  return word;
}

}  // namespace tickhall::games
