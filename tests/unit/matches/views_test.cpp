#include <gmock/gmock.h>

#include "unit/support/actions.hpp"
#include "unit/support/fake_engine.hpp"
#include "unit/support/repeatable_randomness.hpp"

namespace tickhall::matches {
namespace {

using namespace tests;
using testing::ElementsAre;

std::vector<Tick> ticks_shown(const FakeClient& client) {
  std::vector<Tick> ticks;
  for (const Json& frame : client.all("frame")) ticks.push_back(frame["tick"]);
  return ticks;
}

std::vector<Tick> ticks_logged(const std::string& log) {
  std::vector<Tick> ticks;
  for (const Json& entry : Json::parse("[" + log + "]")) ticks.push_back(entry["tick"]);
  return ticks;
}

/// The smallest disc, to and fro.
Json shuttle(std::int64_t n) {
  return n % 2 == 1 ? move_disc(0, 1) : move_disc(1, 0);
}

struct EarlyAnswers : testing::Test {
  EarlyAnswers() {
    engine.run(10);
    player.forget();
    player.want_early_answers();
  }

  MemoryStore store;
  FakeEngine engine{store};
  FakeClient& player = engine.connect("ana");
  MatchId match = player.start("hanoi", "discs-3");
};

TEST_F(EarlyAnswers, GiveEachMoveATickOfItsOwnAndCostNoTimeAfterwards) {
  for (int n = 1; n <= 3; ++n) player.input(match, n, shuttle(n));
  EXPECT_THAT(ticks_shown(player), ElementsAre(11, 12, 13));
  engine.run(20);
  player.input(match, 4, shuttle(4));
  engine.run(ticks_per_second);
  EXPECT_THAT(ticks_shown(player), ElementsAre(11, 12, 13, 31));
  EXPECT_EQ(ticks_logged(store.log_of(match)), ticks_shown(player));
}

TEST_F(EarlyAnswers, TakeAMatchASecondAheadAtMost) {
  for (int n = 1; n <= 100; ++n) player.input(match, n, shuttle(n));
  EXPECT_EQ(player.last("frame")["tick"], 10 + ticks_per_second);
  engine.run(1);
  EXPECT_EQ(player.last("frame")["tick"], 11 + ticks_per_second);
  EXPECT_EQ(player.state()["moves"], 100);
}

TEST_F(EarlyAnswers, AreNotForAHeldOrARepeatedInputNorForSnake) {
  player.input(match, 1, shuttle(1), 20);
  player.input(match, 1, shuttle(1));
  engine.run(10);
  EXPECT_THAT(ticks_shown(player), ElementsAre(20));

  const MatchId snake = player.start("snake");
  player.forget();
  player.input(snake, 1, turn("up"));
  EXPECT_TRUE(player.received().empty());
}

/// Eight seats on two shards and a spectator, just after the start.
struct RaceViews : testing::Test {
  static constexpr Tick interval = 16;

  RaceViews() {
    for (std::size_t seat = 0; seat < 8; ++seat) {
      seats.push_back(&engine.enter("racer" + std::to_string(seat), match, seat % 2));
      seats.back()->want_early_answers();
    }
    spectator.ask(match, protocol::Watch{});
    engine.run(200);
    for (FakeClient* seat : seats) seat->forget();
    spectator.forget();
  }

  void move(std::size_t seat) {
    const std::int64_t n = ++sent.at(seat);
    seats[seat]->input(match, n, move_to(name_of(games::directions.at(static_cast<std::size_t>(n % 4)))));
    engine.settle();
  }

  RepeatableRandomness randomness{1};
  MemoryStore store;
  FakeEngine engine{store};
  MatchId match = engine.open_lobby("2048", "classic", 8);
  std::vector<FakeClient*> seats;
  FakeClient& spectator = engine.connect("", 1);
  std::array<std::int64_t, 8> sent{};
};

TEST_F(RaceViews, AnswerTheMoverAtOnceAndShowTheOthersAtIntervals) {
  move(1);
  EXPECT_THAT(ticks_shown(*seats[1]), ElementsAre(201));
  EXPECT_TRUE(seats[0]->received().empty());
  engine.run(2);
  move(1);
  move(1);
  engine.run(10 * interval);
  EXPECT_THAT(ticks_shown(*seats[1]), ElementsAre(201, 203, 203));
  Json board = seats[1]->state()["boards"][1];
  ASSERT_EQ(board.erase("last"), 1);
  for (const FakeClient* other : {seats[0], seats[3], &spectator}) {
    EXPECT_THAT(ticks_shown(*other), ElementsAre(201, 201 + interval));
    EXPECT_EQ(other->state()["boards"][1], board);
  }
}

TEST_F(RaceViews, CostAPlayerAtFourMovesASecondUnderFifteenKibibytesASecond) {
  constexpr Tick seconds = 15;
  for (Tick tick = 0; tick < seconds * ticks_per_second; ++tick) {
    if (tick % 15 % 2 == 0) move(static_cast<std::size_t>(tick % 15 / 2));
    engine.run(1);
  }
  for (const FakeClient* viewer : {seats[0], seats[7], &spectator}) {
    std::size_t bytes = 0;
    for (const protocol::Encoded& message : viewer->received()) bytes += message->size();
    EXPECT_LT(bytes / seconds, 15 * 1024);
    for (const Json& board : viewer->state().value("boards", Json())) EXPECT_GT(board["moves"], 30);
  }
}

TEST_F(RaceViews, DoNotPassOneSeatsFloodOnAndLeaveNobodyBehind) {
  move(0);
  for (Tick tick = 0; tick < 4 * interval; ++tick) {
    move(1);
    engine.run(1);
  }
  EXPECT_THAT(ticks_shown(*seats[0]), ElementsAre(201, 201 + (2 * interval), 201 + (3 * interval)));
  engine.run(1);
  EXPECT_EQ(seats[0]->last("frame")["acks"][1], 4 * interval);
}

TEST_F(RaceViews, FollowASeatToItsNewSocket) {
  for (int count = 0; count < 4; ++count) move(0);
  const FakeClient& tab = engine.enter("racer0", match, 1);
  EXPECT_EQ(tab.last("frame")["tick"], 201);
  EXPECT_TRUE(tab.state()["boards"][0].contains("last"));
  engine.run(interval);
  EXPECT_FALSE(seats[0]->state()["boards"][0].contains("last"));
  EXPECT_EQ(seats[0]->last("frame")["spectators"], 2);
}

TEST_F(RaceViews, EndWithTheSameFrameForAllAndThenTheResult) {
  for (int count = 0; count < 4; ++count) move(0);
  for (FakeClient* seat : seats) seat->ask(match, protocol::Resign{});
  engine.run(interval);
  EXPECT_EQ(spectator.state()["phase"], "over");
  for (const FakeClient* seat : seats) {
    EXPECT_EQ(seat->last("frame"), spectator.last("frame"));
    EXPECT_EQ(Json::parse(*seat->received().back())["type"], "result");
  }
}

}  // namespace
}  // namespace tickhall::matches
