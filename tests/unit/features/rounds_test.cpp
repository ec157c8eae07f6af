#include "features/tournaments/rounds.hpp"

#include <gtest/gtest.h>

#include "games/registry.hpp"

namespace tickhall::tournaments {
namespace {

/// The points a minute of a snake that wins one match after another, each after so many seconds of play.
double snake_rate(std::int64_t seconds) {
  const Moment ended_before;
  const Moment seated = ended_before + std::chrono::seconds(3);
  const Moment ended = seated + std::chrono::seconds(3 + seconds);
  const std::int64_t worth =
      worth_of(games::game_of("snake"), {ended_before, seated, ended, seconds * ticks_per_second});
  return static_cast<double>(worth) * 60 / static_cast<double>(6 + seconds);
}

TEST(Rounds, OfSnakeGivePointsNoFasterForBeingCutShort) {
  constexpr double rounding = 1;
  for (const std::int64_t whole : {30, 60, 180, 280}) {
    for (std::int64_t cut = 1; cut < whole; ++cut) EXPECT_LE(snake_rate(cut), snake_rate(whole) + rounding) << cut;
  }
}

TEST(Rounds, AreWorthNoMoreForAnHourInWhichNoServerRan) {
  const Moment seated;
  const RoundTimes times{seated, seated, seated + std::chrono::hours(1), 20 * ticks_per_second};
  for (const char* game : {"snake", "2048", "hanoi"}) EXPECT_EQ(worth_of(games::game_of(game), times), 100) << game;
}

}  // namespace
}  // namespace tickhall::tournaments
