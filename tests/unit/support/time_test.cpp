#include "support/time.hpp"

#include <gtest/gtest.h>

namespace tickhall {
namespace {

TEST(Time, IsWrittenForAYearThatNanosecondsCannotReach) {
  EXPECT_EQ(to_iso_8601(std::chrono::sys_days(std::chrono::year(4054) / 12 / 25)), "4054-12-25T00:00:00Z");
}

}  // namespace
}  // namespace tickhall
