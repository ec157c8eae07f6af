#include "features/admin/input_timing.hpp"

#include <gtest/gtest.h>

#include "protocol/json.hpp"

namespace tickhall::admin {
namespace {

TEST(InputTiming, HasNoGapBeforeTheSecondInput) {
  InputTiming timing;
  timing.add(40);
  EXPECT_EQ(timing.describe(), Json::parse(R"({"inputs":1,"points":[],"most_in_a_second":1})"));
}

TEST(InputTiming, SamplesALongMatchEvenly) {
  InputTiming timing;
  for (Tick tick = 0; tick <= 30'000; tick += 6) timing.add(tick);
  const Json described = timing.describe();
  EXPECT_EQ(described["median_gap"], 6);
  EXPECT_EQ(described["most_in_a_second"], 10);
  ASSERT_EQ(described["points"].size(), 625);
  for (std::size_t index = 0; index < 625; ++index) {
    EXPECT_EQ(described["points"][index], Json::array({6 + (48 * index), 6}));
  }
}

}  // namespace
}  // namespace tickhall::admin
