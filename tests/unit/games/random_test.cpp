#include "games/random.hpp"

#include <gtest/gtest.h>

namespace tickhall::games {
namespace {

constexpr std::uint32_t top_bit = 1U << 31U;

// The words are test vectors 1 and 2 of RFC 8439, appendix A.1. Every stored replay depends on them.
TEST(Random, IsTheChaCha20StreamOfItsSeed) {
  Random random(Seed{});
  EXPECT_EQ(random.below(top_bit), 0xade0b876 % top_bit);
  EXPECT_EQ(random.below(top_bit), 0x903df1a0 % top_bit);
  for (int word = 2; word < 16; ++word) random.below(2);
  EXPECT_EQ(random.below(top_bit), 0xbee7079f % top_bit);
}

TEST(Random, SkipsWordsThatWouldFavourSmallNumbers) {
  Random random(Seed{});
  for (int word = 0; word < 3; ++word) random.below(2);
  // The next words are 0x28bd8653 and 0xb819d2bd, and the first is below 2^32 mod bound.
  EXPECT_EQ(random.below(top_bit + 1), 0xb819d2bd % (top_bit + 1));
}

}  // namespace
}  // namespace tickhall::games
