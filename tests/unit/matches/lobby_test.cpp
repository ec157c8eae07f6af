#include <gmock/gmock.h>

#include "matches/hosting/house_bots.hpp"
#include "matches/log/frame_page.hpp"
#include "unit/support/actions.hpp"
#include "unit/support/fake_engine.hpp"
#include "unit/support/repeatable_randomness.hpp"

namespace tickhall::matches {
namespace {

using namespace tests;
using protocol::AddBots;
using protocol::Begin;
using protocol::Leave;
using protocol::Watch;
using testing::ElementsAre;

std::vector<std::string> names_in(const FakeClient& client) {
  std::vector<std::string> names;
  const Json lobby = client.last("lobby");
  for (const Json& player : lobby["players"]) names.push_back(player["name"]);
  return names;
}

/// An arena of four seats, in which "ana" and then "ben" sit, on different shards.
struct InALobby : testing::Test {
  RepeatableRandomness randomness{1};
  MemoryStore store;
  FakeEngine engine{store};
  MatchId match = engine.open_lobby("snake", "arena", 4);
  FakeClient& ana = engine.enter("ana", match);
  FakeClient& ben = engine.enter("ben", match, 1);
};

TEST_F(InALobby, TimeStandsStillUntilTheLastSeatIsTaken) {
  ana.input(match, 1, turn("down"), 20);
  engine.run(500);
  EXPECT_EQ(ana.last("error")["code"], "match_not_started");
  EXPECT_EQ(ana.last("frame")["tick"], 0);
  EXPECT_EQ(ana.state()["phase"], "waiting");
  EXPECT_EQ(ana.state()["snakes"].size(), 2);

  engine.enter("cat", match);
  engine.enter("dan", match);
  EXPECT_EQ(ben.last("lobby")["begun"], true);
  EXPECT_EQ(engine.enter("eve", match).last("error")["code"], "match_full");
  ana.input(match, 2, turn("down"));
  engine.run(181);
  EXPECT_EQ(ben.last("frame")["tick"], 180);
  EXPECT_EQ(ben.state()["snakes"][0]["turns"][0], "down");
  EXPECT_EQ(store.at(match).header.players.size(), 4);
}

TEST_F(InALobby, OnlyTheHostBeginsAndLatecomersAreToldSo) {
  ben.ask(match, Begin{});
  engine.settle();
  EXPECT_EQ(ben.last("error")["code"], "not_host");
  ana.ask(match, Begin{});
  EXPECT_EQ(ana.state()["snakes"].size(), 2);
  EXPECT_EQ(engine.enter("cat", match).last("error")["code"], "match_started");
}

TEST_F(InALobby, AnAbsentGuestWhoBecameAnAccountIsNotMadeToPlay) {
  engine.enter("guest", match).disconnect();
  engine.settle();
  engine.runner().hand_over("guest", {"cat", "cat"});
  ana.ask(match, Begin{});
  EXPECT_THAT(names_in(ana), ElementsAre("ana", "ben"));
}

TEST_F(InALobby, AHostWhoLeavesPassesItOnAndSeatsMoveUp) {
  ana.ask(match, AddBots{1});
  ana.ask(match, Leave{});
  engine.run(1);
  EXPECT_THAT(names_in(ben), ElementsAre("ben", "Bolt"));
  EXPECT_EQ(ben.last("joined")["seat"], 0);
  EXPECT_EQ(ben.last("lobby")["host"], 0);
  ben.ask(match, AddBots{});
  engine.run(1);
  EXPECT_THAT(names_in(ben), ElementsAre("ben", "Bolt", "Cog", "Gasket"));
  EXPECT_EQ(ben.state()["phase"], "countdown");
}

TEST_F(InALobby, ADroppedSeatIsKeptForAMinuteButNeverMadeToPlay) {
  ana.disconnect();
  engine.run(Lobby::seat_kept - 1);
  EXPECT_EQ(ben.last("lobby")["away"], Json::array({0}));
  EXPECT_EQ(ben.last("lobby")["host"], 0);
  ben.ask(match, AddBots{});
  engine.settle();
  EXPECT_EQ(ben.last("error")["code"], "not_host");

  FakeClient& back = engine.enter("ana", match);
  EXPECT_EQ(back.last("joined")["seat"], 0);
  ben.disconnect();
  engine.settle();
  back.ask(match, Begin{});
  EXPECT_EQ(back.last("error")["code"], "too_few_players");
  back.ask(match, AddBots{});
  engine.run(Lobby::seat_kept - 1);
  EXPECT_EQ(back.state()["phase"], "waiting");
  engine.run(1);
  EXPECT_THAT(names_in(back), ElementsAre("ana", "Bolt", "Cog"));
}

TEST_F(InALobby, AHostWhoStaysAwayPassesItOnWithTheirSeat) {
  ana.disconnect();
  engine.run(Lobby::seat_kept);
  EXPECT_THAT(names_in(ben), ElementsAre("ben"));
  EXPECT_EQ(ben.last("lobby")["host"], 0);
  EXPECT_EQ(engine.enter("ana", match).last("joined")["seat"], 1);
}

TEST_F(InALobby, AnAbandonedOneLeavesMemoryAndThenExpires) {
  ana.ask(match, AddBots{1});
  ana.disconnect();
  ben.disconnect();
  engine.run(Lobby::seat_kept + 100);
  EXPECT_EQ(engine.runner().matches_in_memory(), 0);
  EXPECT_TRUE(store.at(match).header.players.empty());
  store.at(match).ticks_since = lobby_lifetime + 1;
  EXPECT_EQ(engine.enter("cat", match).last("error")["message"], "This lobby has expired.");
}

TEST_F(InALobby, ItOutlivesACrash) {
  engine.run(60);
  FakeEngine restarted(store);
  EXPECT_EQ(restarted.enter("ben", match).last("joined")["seat"], 1);
  EXPECT_EQ(restarted.enter("ana", match).last("lobby")["host"], 0);
}

TEST_F(InALobby, LeavingAfterTheStartIsLastPlaceButDroppingIsNot) {
  FakeClient& cat = engine.enter("cat", match);
  ana.ask(match, Begin{});
  ana.ask(match, Leave{});
  ben.disconnect();
  engine.run(600);
  const Json seats = cat.last("result")["seats"];
  EXPECT_THAT((std::vector<Json>{seats[0]["rank"], seats[1]["rank"], seats[2]["rank"]}), ElementsAre(3, 1, 1));
}

TEST_F(InALobby, APlaybackHasTheFramesThatASeatWasSent) {
  ana.ask(match, AddBots{});
  ana.forget();
  engine.run(11'000);
  const std::vector<Json> live = ana.all("frame");
  std::vector<Json> played;
  const auto replay = std::make_shared<OpenReplay>(store.at(match).header, stored_log(store, match));
  do {
    FramePage page(replay, std::ssize(played));
    ASSERT_TRUE(page.fill(Clock::time_point::max()));
    for (const Json& frame : Json::parse("[" + page.frames() + "]")) played.push_back(frame);
  } while (std::ssize(played) < replay->frames());
  ASSERT_GT(played.size(), 20);
  EXPECT_EQ(played.back()["state"]["phase"], "over");
  ASSERT_EQ(played.size() - 1, live.size());
  for (std::size_t index = 0; index < live.size(); ++index) {
    ASSERT_EQ(played[index + 1]["state"], live[index]["state"]) << index;
  }
}

TEST(QuickLobby, BeginsTenSecondsAfterItsSecondPlayerAndKeepsNoSeats) {
  MemoryStore store;
  FakeEngine engine(store);
  const MatchId match = engine.open_lobby("2048", "classic", 8, true);
  FakeClient& ana = engine.enter("ana", match);
  FakeClient& ben = engine.enter("ben", match);
  engine.run(300);
  ben.disconnect();
  engine.run(1000);
  EXPECT_THAT(names_in(ana), ElementsAre("ana"));
  engine.enter("cat", match);
  engine.run(300);
  EXPECT_EQ(engine.enter("dan", match).last("lobby")["ticks_left"], 300);
  engine.run(300);
  EXPECT_EQ(ana.state()["boards"].size(), 3);
}

TEST(HouseBots, PlayOnlyWhileSomebodyLooksAndAreNeverRanked) {
  const RepeatableRandomness randomness(1);
  MemoryStore store;
  FakeEngine engine(store);
  matches::HouseBots bots(engine.shard(), 2);
  const auto run = [&](Tick ticks) {
    for (; ticks > 0; --ticks) {
      bots.tick();
      engine.run(1);
    }
    return engine.runner().live_matches({.limit = 10});
  };
  bots.notice_look("2048");
  EXPECT_TRUE(run(100).empty());
  EXPECT_EQ(store.saves(), 0);

  bots.notice_look("");
  const MatchId match = run(2).at(1).id;
  FakeClient& viewer = engine.connect("");
  viewer.ask(match, Watch{});
  EXPECT_FALSE(run(matches::HouseBots::attention + 100).empty());
  viewer.disconnect();
  EXPECT_TRUE(run(matches::HouseBots::attention + 100).empty());
  EXPECT_EQ(engine.runner().matches_in_memory(), 0);
  EXPECT_EQ(store.at(match).result->unranked, Unranked::house);
  EXPECT_GT(store.at(match).result->seats[0].measures.at("score"), 0);
}

}  // namespace
}  // namespace tickhall::matches
