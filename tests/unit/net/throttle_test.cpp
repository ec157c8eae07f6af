#include "net/throttle.hpp"

#include <gtest/gtest.h>

#include "support/quota.hpp"

namespace tickhall::net {
namespace {

using namespace std::chrono_literals;

constexpr Clock::time_point start = Clock::time_point() + 1h;

TEST(Throttle, NeverDelaysOneWhoKeepsToThePublishedRate) {
  Throttle throttle;
  for (Clock::time_point now = start; now < start + 1min; now += 8333us) {
    throttle.count_message(now);
    throttle.charge(400us, now);
    ASSERT_LE(throttle.wait(now), 0s);
  }
}

TEST(Throttle, KeepsCostlyWorkToItsShare) {
  Throttle throttle;
  Clock::duration worked{};
  for (Clock::time_point now = start; now < start + 100s; now += std::max(throttle.wait(now), Clock::duration())) {
    now += 5ms;
    worked += 5ms;
    throttle.charge(5ms, now);
  }
  EXPECT_GT(worked, 5s);
  EXPECT_LT(worked, 5200ms);
}

TEST(Throttle, ReadsWhatPiledUpWithinTheLimitOnMessages) {
  Throttle throttle;
  Allowance messages;
  throttle.charge(250ms, start);
  Clock::time_point now = start;
  for (int count = 0; count < 2000; ++count) {
    now += std::max(throttle.wait(now), Clock::duration());
    throttle.count_message(now);
    ASSERT_EQ(messages.take({.burst = 300, .interval = Clock::duration(1s) / 120}, now), 0s);
  }
}

TEST(Quota, CountsInAllAndByKeyUntilAPermitGoes) {
  auto quota = std::make_unique<Quota>(3, 1);
  Permit first = quota->take("a");
  EXPECT_TRUE(first);
  EXPECT_FALSE(quota->take("a"));
  const std::array unnamed{quota->take(), quota->take()};
  EXPECT_EQ(quota->held(), 3);
  EXPECT_FALSE(quota->take("b"));
  first.reset();
  EXPECT_TRUE(quota->take("a"));
  quota.reset();  // The permits outlive it.
}

}  // namespace
}  // namespace tickhall::net
