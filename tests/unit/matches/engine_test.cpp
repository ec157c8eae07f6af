#include <gtest/gtest.h>

#include "matches/hosting/ticker.hpp"
#include "unit/support/actions.hpp"
#include "unit/support/fake_engine.hpp"
#include "unit/support/refusals.hpp"

namespace tickhall::matches {
namespace {

using namespace std::chrono_literals;
using namespace tests;
using protocol::Join;
using protocol::Leave;
using protocol::Resign;
using protocol::Watch;

/// A Snake match in its countdown, started on shard 0 by the player "ana".
struct Engine : testing::Test {
  MemoryStore store;
  FakeEngine engine{store};
  FakeClient& player = engine.connect("ana");
  MatchId match = player.start("snake");
};

std::vector<Tick> frame_ticks(const FakeClient& client) {
  std::vector<Tick> ticks;
  for (const Json& frame : client.all("frame")) ticks.push_back(frame["tick"]);
  return ticks;
}

Json turns_of(const FakeClient& client) {
  return client.state()["snakes"][0]["turns"];
}

TEST(Ticker, KeepsSixtyASecondHoweverLateItIsAsked) {
  const Ticker::Clock::time_point start;
  Ticker ticker(start);
  Tick ticks = 0;
  while (ticker.deadline() <= start + 10s) ticks += ticker.take_due(ticker.deadline() + 7ms);
  EXPECT_EQ(ticks, 600);
  EXPECT_EQ(ticker.slipped(), 0);
}

TEST(Ticker, LetsTimeSlipAfterAStall) {
  const Ticker::Clock::time_point start;
  Ticker ticker(start);
  EXPECT_EQ(ticker.take_due(start + 5s), 4);
  EXPECT_EQ(ticker.slipped(), 296);
  EXPECT_EQ(ticker.take_due(start + 5s), 0);
  EXPECT_EQ(ticker.take_due(ticker.deadline()), 1);
}

TEST_F(Engine, SendsFramesForInputsAndNewsAndEveryTwelveTicksOfMovement) {
  engine.run(50);
  player.input(match, 1, turn("left"));
  engine.run(130);
  EXPECT_EQ(frame_ticks(player), (std::vector<Tick>{0, 51, 180}));
  engine.run(100);
  const std::vector<Tick> ticks = frame_ticks(player);
  ASSERT_GE(ticks.size(), 3 + 8);
  EXPECT_LT(ticks.size(), 3 + 16);  // A meal may add one.
  for (std::size_t index = 3; index < ticks.size(); ++index) EXPECT_LE(ticks[index] - ticks[index - 1], 12);
}

TEST_F(Engine, IgnoresRepeatedInputsAndRefusesGaps) {
  player.input(match, 1, turn("up"));
  player.input(match, 2, turn("left"));
  player.input(match, 1, turn("up"));
  player.input(match, 4, turn("down"));
  engine.run(1);
  EXPECT_EQ(turns_of(player), Json({"up", "left"}));
  EXPECT_EQ(player.last("frame")["acks"][0], 2);
  ASSERT_EQ(player.all("error").size(), 1);
  EXPECT_EQ(player.last("error")["code"], "out_of_order");
  EXPECT_EQ(player.last("error")["n"], 4);
}

TEST_F(Engine, HoldsAnEarlyInputAndThoseBehindItForThirtyTicksAtMost) {
  player.input(match, 1, turn("up"), 10);
  player.input(match, 2, turn("left"));
  player.input(match, 3, turn("down"), 5000);
  engine.run(60);
  EXPECT_EQ(frame_ticks(player), (std::vector<Tick>{0, 10, 30}));
  EXPECT_EQ(player.all("frame")[1]["acks"][0], 2);
  EXPECT_EQ(turns_of(player), Json({"up", "left", "down"}));
}

TEST_F(Engine, AppliesHeldInputsEarlyRatherThanHoldTooMany) {
  for (int n = 1; n <= 100; ++n) player.input(match, n, boost_on(n % 2 == 1), 20);
  engine.run(1);
  EXPECT_EQ(player.last("frame")["acks"][0], 100 - 64);
  engine.run(19);
  EXPECT_EQ(player.last("frame")["acks"][0], 100);
}

TEST_F(Engine, RefusesWhatIsSentForSomebodyElsesSeat) {
  FakeClient& other = engine.connect("bo", 1);
  other.ask(match, Join{});
  other.input(match, 1, turn("up"));
  other.ask(match, Resign{});
  engine.run(20);
  std::vector<std::string> codes;
  for (const Json& error : other.all("error")) codes.push_back(error["code"]);
  EXPECT_EQ(codes, (std::vector<std::string>{"match_full", "not_seated", "not_seated"}));
  EXPECT_EQ(frame_ticks(player), std::vector<Tick>{0});
  EXPECT_TRUE(refusal_of([&] { engine.connect("").ask(match, Join{}); }).starts_with("login_required"));
}

TEST_F(Engine, GivesTheSeatToTheNewestSocketWhateverTheOldOneDoes) {
  player.input(match, 1, turn("down"), 20);
  FakeClient& tab = engine.connect("ana", 1);
  tab.ask(match, Join{});
  engine.settle();
  EXPECT_EQ(player.last("error")["code"], "seat_taken");
  player.input(match, 1, turn("down"));
  tab.input(match, 1, turn("up"));
  engine.run(30);
  EXPECT_EQ(turns_of(player), Json::array({"up"}));
  player.disconnect();
  engine.run(30);
  EXPECT_EQ(tab.state()["phase"], "countdown");
  EXPECT_EQ(tab.last("frame")["spectators"], 0);
}

TEST_F(Engine, LetsOnlyTheHoldersOwnReconnectionTakeTheSeatUnasked) {
  const Join reconnection{player.last("joined")["claim"]};
  FakeClient& reconnected = engine.connect("ana");
  reconnected.ask(match, reconnection);
  EXPECT_EQ(reconnected.last("joined")["seat"], 0);

  FakeClient& tab = engine.connect("ana");
  tab.ask(match, Join{});
  FakeClient& woken = engine.connect("ana");
  woken.ask(match, reconnection);
  EXPECT_EQ(woken.last("error")["code"], "seat_taken");
  EXPECT_EQ(woken.last("joined")["seat"], nullptr);
  EXPECT_TRUE(tab.all("error").empty());
}

TEST_F(Engine, DropsOnlyTheMatchInWhichSomethingThrowsAndRebuildsIt) {
  FakeClient& other = engine.connect("bo");
  other.start("snake");
  player.input(match, 1, turn("up"));
  engine.run(60);
  player.throw_at_next_message();
  player.input(match, 9, turn("left"));
  engine.run(120);
  EXPECT_EQ(player.last("error")["code"], "internal");
  EXPECT_EQ(other.state()["phase"], "running");

  player.ask(match, Join{});
  engine.settle();
  EXPECT_EQ(player.state()["phase"], "paused");
  EXPECT_EQ(turns_of(player), Json::array({"up"}));
}

TEST_F(Engine, RebuildsAFailedMatchForThoseWhoAskAtOnce) {
  engine.run(60);
  player.throw_at_next_message();
  player.input(match, 9, turn("left"));
  ASSERT_EQ(player.last("error")["code"], "internal");
  const std::size_t errors = player.all("error").size();

  FakeClient& passer_by = engine.connect("");
  player.ask(match, Join{});
  passer_by.ask(match, Watch{});
  passer_by.ask(match, Leave{});
  engine.run(30);
  EXPECT_EQ(player.all("error").size(), errors);
  EXPECT_EQ(player.all("joined").size(), 2);
  EXPECT_EQ(passer_by.all("joined").size(), 1);
  EXPECT_EQ(player.last("frame")["spectators"], 0);
}

TEST_F(Engine, TellsOnlyTheOldSpectatorsOfAFailureIfTheMatchIsBackBeforeAllAreTold) {
  std::vector<FakeClient*> crowd;
  for (int count = 0; count < 1000; ++count) crowd.emplace_back(&engine.connect(""))->ask(match, Watch{});
  engine.run(60);
  player.throw_at_next_message();
  player.input(match, 9, turn("left"));
  player.ask(match, Join{});
  engine.runner().tick();
  while (engine.workers().run_one() || (player.all("joined").size() < 2 && engine.loop(0).run_one())) {
  }
  ASSERT_EQ(player.all("joined").size(), 2);
  engine.settle();
  for (const FakeClient* spectator : crowd) ASSERT_EQ(spectator->all("error").size(), 1);

  FakeClient& newcomer = engine.connect("");
  newcomer.ask(match, Watch{});
  player.input(match, 1, pause_on(false));
  engine.run(12);
  EXPECT_TRUE(newcomer.all("error").empty());
  EXPECT_EQ(newcomer.last("frame"), player.last("frame"));
}

TEST_F(Engine, BoundsTheRequestsThatWaitBehindAWatchCheckButKeepsALeave) {
  Header header = engine.runner().find(match)->header();
  header.players[0].unlisted = true;
  const auto watcher = std::make_shared<FakeClient>(engine.shard(), "bo");
  const ViewerId viewer = engine.shard().audiences().attach(watcher);
  std::vector<Request> passed;
  const WatchRules rules{[](const Header&, const PlayerId&) {}, [](const Header&, const PlayerId&) { return true; }};
  WatchChecks checks(rules, engine.workers(), engine.loop(0), engine.shard().router(),
                     [&](Request request) { passed.push_back(std::move(request)); });
  const auto send = [&](protocol::Command command) {
    Request request{viewer, std::make_shared<const Player>(Player{"bo", "bo"}), match, std::move(command)};
    ASSERT_TRUE(checks.take(request, header, false));
  };

  for (std::size_t count = 0; count < WatchChecks::most_held + 3; ++count) send(Watch{});
  send(Leave{});
  send(Leave{});
  engine.settle();
  EXPECT_EQ(watcher->all("error").size(), 3);
  EXPECT_EQ(watcher->last("error")["code"], "busy");
  ASSERT_EQ(passed.size(), WatchChecks::most_held + 1);
  EXPECT_TRUE(is<Leave>(passed.back()));
}

TEST_F(Engine, KeepsAMatchWithALongLogForAWhileAfterRebuildingIt) {
  for (int n = 1; n <= 1001; ++n) player.input(match, n, pause_on(n % 2 == 1));
  player.ask(match, Leave{});
  engine.run(60);
  player.ask(match, protocol::ListMoves{});
  engine.run(9);
  EXPECT_EQ(engine.runner().matches_in_memory(), 1);
  engine.run(1);
  EXPECT_EQ(engine.runner().matches_in_memory(), 0);
}

TEST_F(Engine, EncodesAFrameOnceAndCarriesItToAnotherShardOnce) {
  FakeClient& near = engine.connect("");
  FakeClient& far = engine.connect("", 1);
  FakeClient& also_far = engine.connect("", 1);
  for (FakeClient* viewer : {&near, &far, &also_far}) viewer->ask(match, Watch{});
  engine.run(12);
  EXPECT_EQ(player.last("frame")["spectators"], 3);

  player.input(match, 1, turn("up"));
  engine.runner().tick();
  EXPECT_EQ(engine.loop(1).size(), 1);
  engine.settle();
  for (const FakeClient* viewer : {&near, &far, &also_far})
    EXPECT_EQ(viewer->received().back(), player.received().back());
}

TEST_F(Engine, ServesTheSeatFirstAndSpectatorsInSlicesOfTheNewestFrame) {
  std::vector<FakeClient*> crowd;
  for (int count = 0; count < 250; ++count) crowd.emplace_back(&engine.connect(""))->ask(match, Watch{});
  engine.run(12);
  for (FakeClient* spectator : crowd) spectator->forget();
  const auto served = [&] { return std::ranges::count_if(crowd, [](auto* one) { return !one->received().empty(); }); };

  player.input(match, 1, turn("up"));
  engine.runner().tick();
  EXPECT_EQ(player.last("frame")["acks"][0], 1);
  EXPECT_EQ(served(), 0);
  engine.loop(0).run_one();
  EXPECT_EQ(served(), Audiences::sends_a_slice);

  player.ask(match, Resign{});
  engine.runner().tick();
  engine.settle();
  EXPECT_EQ(crowd.back()->all("frame").size(), 1);
  for (const FakeClient* spectator : crowd) {
    EXPECT_EQ(spectator->state()["phase"], "over");
    EXPECT_EQ(Json::parse(*spectator->received().back())["type"], "result");
  }
}

TEST_F(Engine, ForgetsAViewerWhoseSocketClosedWhileItAsked) {
  FakeClient& fleeting = engine.connect("", 1);
  fleeting.ask(match, Watch{});
  fleeting.disconnect();
  engine.run(24);
  EXPECT_EQ(engine.runner().live_matches({.limit = 10}).at(0).spectators, 0);
}

TEST_F(Engine, ListsAPuzzleAsRestingUntilItsNextMove) {
  FakeClient& solver = engine.connect("ben");
  const MatchId puzzle = solver.start("2048");
  const auto rests = [&] { return engine.runner().live_matches({.game = "2048", .limit = 1}).at(0).resting; };
  engine.run(29 * ticks_per_second);
  EXPECT_FALSE(rests());
  engine.run(2 * ticks_per_second);
  EXPECT_TRUE(rests());
  solver.input(puzzle, 1, Json{{"kind", "move"}, {"to", "left"}});
  engine.run(2);
  EXPECT_FALSE(rests());
}

TEST_F(Engine, AnnouncesAResultOnlyOnceItIsStored) {
  engine.settle();
  store.set_broken(true);
  player.ask(match, Resign{});
  FakeClient& late = engine.connect("", 1);
  late.ask(match, Watch{});
  engine.run(600);
  EXPECT_EQ(player.state()["phase"], "over");
  EXPECT_TRUE(player.all("result").empty());

  store.set_broken(false);
  engine.run(60);
  EXPECT_EQ(player.all("result").size(), 1);
  ASSERT_EQ(late.received().size(), 1);
  EXPECT_EQ(late.last("result"), player.last("result"));
  EXPECT_EQ(engine.runner().matches_in_memory(), 0);
}

TEST_F(Engine, DoesNothingForAMatchAtRestAndLetsItLeaveMemoryWhenAlone) {
  player.ask(match, Resign{});
  const MatchId puzzle = player.start("2048");
  player.input(puzzle, 1, move_to("left"));
  player.input(puzzle, 2, move_to("right"));
  engine.run(60);
  const Json state = player.state();
  const int saves = store.saves();
  player.forget();
  engine.run(600);
  EXPECT_EQ(store.saves(), saves);
  EXPECT_TRUE(player.received().empty());

  player.ask(puzzle, Leave{});
  engine.run(1);
  EXPECT_EQ(engine.runner().matches_in_memory(), 0);
  store.at(puzzle).ticks_since = 5000;
  player.ask(puzzle, Join{});
  engine.settle();
  EXPECT_EQ(player.state(), state);
  EXPECT_EQ(player.last("frame")["tick"], 5000 + 25);
}

TEST_F(Engine, KeepsAMatchInMemoryUntilAllOfItIsStored) {
  store.set_broken(true);
  player.input(match, 1, turn("up"));
  player.disconnect();
  engine.run(200);
  EXPECT_EQ(engine.runner().matches_in_memory(), 1);
  store.set_broken(false);
  engine.run(60);
  EXPECT_EQ(engine.runner().matches_in_memory(), 0);
  EXPECT_NE(store.log_of(match).find("lost"), std::string::npos);
}

TEST_F(Engine, LosesUnderASecondInACrashAndComesBackPaused) {
  engine.run(260);
  FakeEngine restarted(store);
  FakeClient& back = restarted.connect("ana", 1);
  back.ask(match, Join{});
  restarted.run(300);
  EXPECT_GT(back.last("frame")["tick"], 260 - 60);
  EXPECT_EQ(back.state()["phase"], "paused");
  EXPECT_EQ(back.state()["pauses"], 0);
}

TEST_F(Engine, StoresEverythingWhenItStops) {
  engine.run(200);
  player.input(match, 1, turn("up"));
  bool stored = false;
  engine.runner().stop([&] { stored = true; });
  player.disconnect();
  engine.run(2);
  EXPECT_TRUE(stored);
  EXPECT_EQ(store.at(match).tick, 201);
  EXPECT_EQ(store.log_of(match), R"({"tick":201,"seat":0,"n":1,"action":{"kind":"turn","to":"up"}})");
}

TEST_F(Engine, BoundsTheMatchesOfOneSocket) {
  for (std::size_t count = 1; count < Shard::most_matches_a_viewer; ++count) player.start("2048");
  EXPECT_TRUE(refusal_of([&] { player.start("2048"); }).starts_with("too_many_matches"));
  EXPECT_EQ(refusal_of([&] { player.ask(match, Join{}); }), "accepted");
}

}  // namespace
}  // namespace tickhall::matches
