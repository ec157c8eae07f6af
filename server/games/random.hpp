#pragma once

#include <array>
#include <cstdint>

namespace tickhall::games {

using Seed = std::array<std::uint8_t, 32>;

/// The only source of chance in a game, and part of the replay format: the ChaCha20 stream of RFC 8439 with the seed
/// as its key and a zero nonce, read as little-endian 32-bit words. What was drawn tells nothing of what comes next.
class Random {
 public:
  explicit Random(const Seed& seed) : seed_(seed) {}

  /// Uniform from 0 to bound - 1. Words below 2^32 mod bound are skipped, since they would favour small numbers.
  std::uint32_t below(std::uint32_t bound);

  template <typename List>
  auto pick(const List& choices) {
    return choices.at(below(static_cast<std::uint32_t>(choices.size())));
  }

 private:
  std::uint32_t next_word();

  Seed seed_;
  std::array<std::uint8_t, 64> block_{};
  std::uint64_t bytes_used_ = 0;
};

}  // namespace tickhall::games
