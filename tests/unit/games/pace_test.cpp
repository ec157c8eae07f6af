#include <gtest/gtest.h>

#include "games/hanoi/tower.hpp"
#include "games/puzzle/pace.hpp"
#include "unit/support/solo_match.hpp"

namespace tickhall::games::puzzle {
namespace {

constexpr Tick a_second = ticks_per_second;

/// Moves that no held key makes, `size` on a tick, with `gap` before each clump.
void note_clumps(Pace& pace, Tick& now, int moves, int size, Tick gap) {
  for (int move = 0; move < moves; ++move) {
    if (move % size == 0) now += gap;
    pace.note(now, move % 2 == 0 ? "l" : "r");
  }
}

TEST(Pace, WeighsAllMovesAgainstAllTheTime) {
  struct Case {
    const char* what;
    PaceLimit limit;
    Contest contest;
    Tick wait;
    int moves;
    int clump;
    Tick gap;
    bool too_fast;
    Tick held_back = 0;
    int rules = 2;
  };
  const PaceLimit timed{12, true};
  const PaceLimit untimed{25, false};
  using enum Contest;
  for (const Case& each : std::initializer_list<Case>{
           {"at the limit", timed, none, 0, 63, 1, 5, false},
           {"past the limit", timed, none, 0, 63, 1, 4, true},
           {"one move", timed, none, 0, 1, 1, 0, false},
           {"all at once after a minute", timed, none, 60 * a_second, 63, 63, 0, true},
           {"a small tower in one clump", timed, none, 5 * a_second, 7, 7, 0, false, 2 * a_second},
           {"the same as it starts", timed, none, 29, 7, 7, 0, true},
           {"the same on a clock of rules 1, which shows nothing", timed, none, 5 * a_second, 7, 7, 0, true, 0, 1},
           {"a long look at a small tower", timed, none, 5 * a_second, 7, 1, 20, false},
           {"a short race in one clump", timed, race, 5 * a_second, 7, 7, 0, false},
           {"a race won as the countdown ends", untimed, race, 3 * a_second, 20, 20, 0, true},
           {"stalls of two seconds from the start", timed, none, 0, 60, 20, 2 * a_second, false, 2 * a_second},
           {"one long stall on the clock", timed, none, 0, 63, 40, 6 * a_second, false},
           {"a short level in one clump", untimed, none, a_second, 20, 20, 0, false},
           {"twenty a second in clumps", untimed, none, 0, 1000, 40, 2 * a_second, false},
           {"bursts between long rests", untimed, none, 0, 1000, 200, 60 * a_second, true},
       }) {
    Pace pace(each.limit, each.contest, each.rules);
    Tick now = each.wait;
    note_clumps(pace, now, each.moves, each.clump, each.gap);
    EXPECT_EQ(pace.too_fast(), each.too_fast) << each.what;
    EXPECT_EQ(pace.held_back(), each.held_back) << each.what;
  }
}

TEST(Pace, LetsAHeldKeyRepeatOnceATick) {
  Pace pace({30, false}, Contest::none, 2);
  for (Tick tick = 0; tick < 100; ++tick) pace.note(tick, "r");
  EXPECT_FALSE(pace.too_fast());
  pace.note(99, "r");
  EXPECT_TRUE(pace.too_fast());
}

void play_tower(tests::SoloMatch& match, std::size_t moves, Tick gap) {
  for (const hanoi::Move move : hanoi::shortest_solution(hanoi::Position(4))) {
    if (moves-- == 0) return;
    match.wait(gap);
    match.act({{"kind", "move"}, {"from", move.from}, {"to", move.to}});
  }
}

TEST(Pace, OfHanoiBeginsAnewWithItsClock) {
  for (const Tick gap : {0, 30}) {
    tests::SoloMatch match("hanoi", "discs-4");
    play_tower(match, 14, 30 - gap);
    match.act({{"kind", "restart"}});
    play_tower(match, 15, gap);
    ASSERT_TRUE(match.over());
    EXPECT_EQ(match.outcome().seats.at(0).too_fast, gap == 0);
  }
}

TEST(Pace, LeavesOutUndoAndRedo) {
  tests::SoloMatch match("hanoi", "discs-4");
  play_tower(match, 14, 5);
  for (const char* kind : {"undo", "redo"}) {
    for (int count = 0; count < 14; ++count) ASSERT_TRUE(match.act({{"kind", kind}}));
  }
  EXPECT_FALSE(match.outcome().seats.at(0).too_fast);
}

}  // namespace
}  // namespace tickhall::games::puzzle
