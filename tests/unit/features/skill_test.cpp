#include "features/leaderboards/skill.hpp"

#include <gtest/gtest.h>

namespace tickhall::leaderboards {
namespace {

void expect_skills(const std::vector<Contestant>& contestants, const std::vector<Skill>& expected) {
  const std::vector<Skill> after = skills_after(contestants);
  ASSERT_EQ(after.size(), expected.size());
  for (std::size_t at = 0; at < after.size(); ++at) {
    EXPECT_NEAR(after[at].mean, expected[at].mean, 1e-8) << at;
    EXPECT_NEAR(after[at].deviation, expected[at].deviation, 1e-8) << at;
  }
}

// The expected values are those of the npm package openskill 5.0.1, with its model bradleyTerryFull.

TEST(Skill, OfTwoNewcomers) {
  expect_skills({{{}, 1}, {{}, 2}}, {{27.635389493, 8.065901414}, {22.364610507, 8.065901414}});
}

TEST(Skill, AfterAnUpsetWithATie) {
  expect_skills({{{32.5, 2}, 4}, {{}, 1}, {{18, 5}, 2}, {{27, 1}, 2}}, {{31.360787236, 1.991578932},
                                                                        {35.351022208, 6.791516381},
                                                                        {20.758054538, 4.751715510},
                                                                        {27.025151697, 1.002733710}});
}

TEST(Skill, IsShownLowerWhileItIsUncertain) {
  EXPECT_EQ(rating_of({}), 1000);
  EXPECT_EQ(rating_of({30, 8}), 1240);
  EXPECT_EQ(rating_of({30, 2}), 1960);
}

}  // namespace
}  // namespace tickhall::leaderboards
