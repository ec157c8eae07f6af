#include "features/ratings/skill.hpp"

#include <gtest/gtest.h>

#include <random>

namespace tickhall::ratings {
namespace {

using enum Placing;

Skill after(Skill own, const std::vector<Meeting>& meetings, std::int64_t opponents) {
  for (const Skill change : changes_of(own, meetings, opponents)) {
    own.mean += change.mean;
    own.deviation += change.deviation;
  }
  return own;
}

void expect_near(Skill skill, Skill expected) {
  EXPECT_LE(std::abs(skill.mean - expected.mean), 2) << skill.mean;
  EXPECT_LE(std::abs(skill.deviation - expected.deviation), 2) << skill.deviation;
}

// The expected values are those of the npm package openskill 5.0.1, with its model bradleyTerryFull.

TEST(Skill, OfTwoNewcomers) {
  expect_near(after({}, {{{}, won}}, 1), {27'635'389, 8'065'901});
  expect_near(after({}, {{{}, lost}}, 1), {22'364'611, 8'065'901});
}

TEST(Skill, AfterAnUpsetWithATie) {
  const Skill strong{32'500'000, 2'000'000};
  const Skill weak{18'000'000, 5'000'000};
  const Skill known{27'000'000, 1'000'000};
  expect_near(after(strong, {{{}, lost}, {weak, lost}, {known, lost}}, 100), {31'360'787, 1'991'579});
  expect_near(after({}, {{strong, won}, {weak, won}, {known, won}}, 3), {35'351'022, 6'791'516});
  const Skill tying = after(weak, {{strong, won}, {{}, lost}, {known, tied}}, 3);
  EXPECT_LE(std::abs(tying.mean - 20'758'055), 2);
}

TEST(Skill, IsShownLowerWhileItIsUncertain) {
  EXPECT_EQ(rating_of({}), 1000);
  EXPECT_EQ(rating_of({30'000'000, 8'000'000}), 1240);
  EXPECT_EQ(rating_of({30'000'000, 2'000'000}), 1960);
}

TEST(Skill, IsNotRaisedByTiesBetweenEquals) {
  Skill skill;
  for (int match = 0; match < 1000; ++match) skill = after(skill, {{skill, tied}, {skill, tied}}, 9);
  EXPECT_EQ(rating_of(skill), 1000);
}

TEST(Skill, IsHardlyRaisedByTradingWinsWithOneOpponent) {
  Skill winner;
  Skill loser;
  for (int match = 0; match < 1000; ++match) {
    std::tie(loser, winner) = std::pair(after(winner, {{loser, won}}, 1), after(loser, {{winner, lost}}, 1));
  }
  EXPECT_LE(rating_of(winner) + rating_of(loser), 2 * 1100);
}

TEST(Skill, IsNeverRaisedByALossOrLoweredByAWin) {
  std::mt19937 whim(1);
  const auto draw = [&] {
    return Skill{std::uniform_int_distribution<std::int64_t>(0, 60'000'000)(whim),
                 std::uniform_int_distribution<std::int64_t>(100'000, Skill().deviation)(whim)};
  };
  for (int match = 0; match < 10'000; ++match) {
    std::vector<Meeting> meetings(1 + (whim() % 7));
    for (Meeting& meeting : meetings) meeting = {draw(), whim() % 2 == 0 ? won : lost};
    const std::vector<Skill> changes = changes_of(draw(), meetings, 100);
    for (std::size_t at = 0; at < changes.size(); ++at) {
      ASSERT_GE(cautious_estimate(changes[at]) * (meetings[at].placing == won ? 1 : -1), 0);
    }
  }
}

}  // namespace
}  // namespace tickhall::ratings
