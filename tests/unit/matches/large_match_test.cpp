#include <gmock/gmock.h>

#include <set>

#include "unit/support/actions.hpp"
#include "unit/support/fake_engine.hpp"
#include "unit/support/repeatable_randomness.hpp"

namespace tickhall::matches {
namespace {

using namespace tests;
using protocol::Watch;

/// 120 players on two shards, in a royale's lobby of 200.
struct LargeLobby : testing::Test {
  static constexpr std::size_t count = 120;

  LargeLobby() {
    while (players.size() < count) {
      players.push_back(&engine.enter("player" + std::to_string(players.size()), match, players.size() % 2));
      engine.run(1);
    }
    engine.run(ticks_per_second);
  }

  void forget() {
    for (FakeClient* player : players) player->forget();
  }

  RepeatableRandomness randomness{1};
  MemoryStore store;
  FakeEngine engine{store};
  MatchId match = engine.open_lobby("snake", "royale", 200);
  std::vector<FakeClient*> players;
};

TEST_F(LargeLobby, TellsOfItsPlayersSeldomAndBriefly) {
  EXPECT_LE(players[0]->all("lobby").size(), 1 + (count / 15) + 1);
  EXPECT_EQ(players[0]->all("frame").size(), 1);
  const Json lobby = players[0]->last("lobby");
  EXPECT_EQ(lobby["taken"], count);
  EXPECT_EQ(lobby["players"].size(), 50);
  ASSERT_EQ(lobby["newest"].size(), 10);
  EXPECT_EQ(lobby["newest"][9]["name"], "player119");
  EXPECT_EQ(store.at(match).header.players.size(), count);

  engine.runner().player_changed({"player119", "Renamed"});
  engine.run(ticks_per_second);
  EXPECT_EQ(players[1]->last("lobby")["newest"][9]["name"], "Renamed");
  EXPECT_EQ(engine.enter("late", match).last("joined")["players"][119]["name"], "Renamed");
}

TEST_F(LargeLobby, MovesOnlyTheLastPlayerIntoASeatThatIsFreed) {
  FakeClient& follower = engine.connect("");
  follower.ask(match, Watch{count - 1});
  forget();
  players[3]->ask(match, protocol::Leave{});
  engine.run(ticks_per_second);
  for (SeatIndex seat = 0; seat + 1 < count; ++seat) EXPECT_TRUE(players[seat]->all("joined").empty()) << seat;
  const Json joined = players.back()->last("joined");
  EXPECT_EQ(joined["seat"], 3);
  EXPECT_EQ(joined["players"][3]["id"], "player119");
  EXPECT_EQ(joined["players"].size(), count - 1);
  EXPECT_FALSE(follower.last("joined").contains("follows"));

  players.back()->input(match, 1, turn("up"));
  engine.run(1);
  EXPECT_EQ(players.back()->last("frame")["acks"], Json({{"3", 1}}));
  EXPECT_TRUE(players[0]->all("frame").empty());
}

TEST_F(LargeLobby, BeginsWithoutThoseWhoAreAway) {
  for (const SeatIndex seat : {5U, 6U, 118U}) players[seat]->disconnect();
  engine.settle();
  players[0]->ask(match, protocol::Begin{});
  engine.run(1);
  const Json seated = players[0]->last("lobby")["players"];
  ASSERT_EQ(seated.size(), count - 3);
  for (const SeatIndex first : {0U, 7U, 117U, 119U}) {
    const SeatIndex seat = players[first]->last("joined")["seat"];
    EXPECT_EQ(seated.at(seat)["id"], "player" + std::to_string(first));
    EXPECT_EQ(players[first]->state()["snakes"][0]["seat"], seat);
  }
}

/// The same, just after its countdown.
struct LargeMatch : LargeLobby {
  LargeMatch() {
    players[0]->ask(match, protocol::Begin{});
    engine.run(190);
    forget();
  }
};

TEST_F(LargeMatch, SpreadsItsFramesOverTheTicksAndAnswersOnTheNext) {
  for (Tick tick = 0; tick < 12; ++tick) {
    forget();
    engine.run(1);
    const auto sent = std::ranges::count_if(players, [](const FakeClient* each) { return !each->received().empty(); });
    EXPECT_GE(sent, 16);
    EXPECT_LE(sent, 24);
  }
  players[77]->input(match, 1, turn("up"));
  engine.run(1);
  EXPECT_EQ(players[77]->last("frame")["acks"], Json({{"77", 1}}));
}

TEST_F(LargeMatch, AnswersAFloodAtTheUsualRate) {
  constexpr Tick ticks = 60;
  FakeClient& follower = engine.connect("");
  follower.ask(match, Watch{1});
  for (Tick n = 1; n <= ticks; ++n) {
    players[1]->input(match, n, boost_on(false));
    engine.run(1);
  }
  EXPECT_LE(std::ssize(players[1]->all("frame")), ViewSchedule::answers_in_a_burst + (ticks / 6));
  EXPECT_LE(std::ssize(follower.all("frame")), 1 + (ticks / 6));
  engine.run(6);
  EXPECT_EQ(players[1]->last("frame")["acks"]["1"], ticks);
}

TEST_F(LargeMatch, SharesAFrameAmongAllWhoFollowOneSeat) {
  FakeClient& near = engine.connect("");
  FakeClient& far = engine.connect("", 1);
  FakeClient& projector = engine.connect("");
  for (FakeClient* follower : {&near, &far}) follower->ask(match, Watch{90});
  projector.ask(match, Watch{});
  engine.run(40);
  EXPECT_EQ(near.received().back(), far.received().back());
  EXPECT_EQ(near.state()["snakes"][0]["seat"], 90);
  EXPECT_EQ(projector.last("frame")["acks"], Json::object());
  EXPECT_EQ(projector.state()["outlines"].size(), count);

  far.ask(match, Watch{4});
  near.ask(match, Watch{count});
  players[2]->ask(match, Watch{count});
  players[2]->input(match, 1, turn("up"));
  engine.run(6);
  EXPECT_EQ(far.state()["snakes"][0]["seat"], 4);
  EXPECT_EQ(near.last("error")["code"], "unknown_seat");
  EXPECT_EQ(near.state()["snakes"][0]["seat"], 90);
  EXPECT_EQ(players[2]->last("frame")["acks"]["2"], 1);
  EXPECT_EQ(players[2]->last("frame")["spectators"], 3);
}

TEST_F(LargeMatch, GivesEverybodyTheLastFrameAndThenOneResult) {
  FakeClient& follower = engine.connect("", 1);
  follower.ask(match, Watch{9});
  for (FakeClient* player : players) player->ask(match, protocol::Resign{});
  engine.run(20);
  for (const FakeClient* viewer : {players[0], players[101], players[118], &follower}) {
    EXPECT_EQ(viewer->state()["phase"], "over");
    EXPECT_EQ(viewer->all("result").size(), 1);
    EXPECT_EQ(viewer->received().back(), players[0]->received().back());
  }
  EXPECT_EQ(engine.runner().matches_in_memory(), 0);
}

TEST(HouseBot, HasAnIdAndANameOfItsOwnInEverySeat) {
  std::set<std::string> names;
  for (std::size_t number = 0; number < most_seats_if_large; ++number) {
    names.insert({house_bot(number).id, house_bot(number).name});
  }
  EXPECT_EQ(names.size(), 2 * most_seats_if_large);
}

TEST(LargeLog, HasRoomForAllToSteerAndResignsOnlyOneWhoFloods) {
  constexpr std::size_t seats = 210;
  constexpr std::int64_t room = seats * Timeline::most_entries_a_seat;
  Header header = new_header("large", games::game_of("snake"), variant_of(games::game_of("snake"), "royale"), seats);
  header.players.resize(seats);
  Timeline timeline(header);
  const std::array actions{Fields::parse(dump(boost_on(false))), Fields::parse(dump(boost_on(true)))};
  const auto steer = [&](SeatIndex seat) {
    const std::int64_t n = timeline.acks()[seat] + 1;
    timeline.apply(seat, n, actions.at(static_cast<std::size_t>(n % 2)));
  };
  while (!timeline.simulation().retired(0)) steer(0);
  EXPECT_EQ(timeline.acks()[0], room);
  while (!timeline.simulation().retired(1)) steer(1);
  EXPECT_EQ(timeline.acks()[1], Timeline::least_share);
  EXPECT_FALSE(timeline.simulation().over());
  EXPECT_FALSE(timeline.simulation().retired(2));
}

}  // namespace
}  // namespace tickhall::matches
