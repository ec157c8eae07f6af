#include <gtest/gtest.h>

#include "unit/support/actions.hpp"
#include "unit/support/fake_engine.hpp"

namespace tickhall::matches {
namespace {

using namespace tests;

/// A match of Hanoi whose jobs wait until the test lets them run.
class Jobs : public testing::Test {
 protected:
  Jobs() { engine_->hold_jobs(true); }

  void send(const Json& action) { player_->input(match_, ++n_, action); }

  void act(const Json& action) {
    send(action);
    engine_->run(1);
  }

  void run_jobs(Tick ticks) {
    engine_->hold_jobs(false);
    engine_->run(ticks);
    engine_->hold_jobs(true);
  }

  void crash_once_saved() {
    engine_->run(ticks_per_second);
    engine_ = std::make_unique<FakeEngine>(store_);
    player_ = &engine_->connect("ana");
    player_->ask(match_, protocol::Join{});
    engine_->run(3);
  }

  FakeEngine& engine() { return *engine_; }
  [[nodiscard]] Json state() const { return player_->state(); }
  [[nodiscard]] Json hint() const { return state()["puzzle"]["hint"]; }

 private:
  MemoryStore store_;
  std::unique_ptr<FakeEngine> engine_ = std::make_unique<FakeEngine>(store_);
  FakeClient* player_ = &engine_->connect("ana");
  MatchId match_ = player_->start("hanoi", "discs-3");
  std::int64_t n_ = 0;
};

Json hint_of(int from, int to) {
  return Json::array({{{"from", from}, {"to", to}}});
}

TEST_F(Jobs, DiscardAnAnswerThatWasOnItsWayWhenThePositionChanged) {
  act(just("hint"));
  ASSERT_TRUE(engine().jobs().run_one());
  // The answer now waits in the shard's queue, and these are handled before it.
  send(move_disc(0, 1));
  act(just("hint"));
  EXPECT_EQ(hint(), nullptr);
  run_jobs(3);
  EXPECT_EQ(hint(), hint_of(1, 2));
}

TEST_F(Jobs, QueueOneAtATimeHoweverOftenThePlayerAsks) {
  for (int count = 0; count < 5; ++count) {
    act(just("hint"));
    act(autoplay_on(false));
  }
  act(just("hint"));
  EXPECT_EQ(engine().jobs().size(), 1);
  run_jobs(3);
  EXPECT_EQ(hint(), hint_of(0, 2));
}

TEST_F(Jobs, RunAgainAfterACrash) {
  act(just("hint"));
  ASSERT_EQ(engine().jobs().size(), 1);
  crash_once_saved();
  EXPECT_EQ(hint(), hint_of(0, 2));
}

TEST_F(Jobs, DoNotResumeAutoplayAfterACrash) {
  act(autoplay_on(true));
  crash_once_saved();
  EXPECT_EQ(state()["puzzle"]["autoplay"], false);
  EXPECT_EQ(state()["moves"], 0);
}

TEST_F(Jobs, AreOfferedAgainToAFullPool) {
  engine().jobs().set_full(true);
  act(just("hint"));
  run_jobs(3 * ticks_per_second);
  EXPECT_EQ(state()["puzzle"]["thinking"], true);
  engine().jobs().set_full(false);
  run_jobs(ticks_per_second + 1);
  EXPECT_EQ(hint(), hint_of(0, 2));
}

TEST_F(Jobs, BringNoOldMoveAfterARestart) {
  act(move_disc(0, 1));
  act(autoplay_on(true));
  ASSERT_TRUE(engine().jobs().run_one());
  act(just("restart"));
  run_jobs(200);
  EXPECT_EQ(state()["moves"], 0);
  act(autoplay_on(true));
  run_jobs(200);
  EXPECT_EQ(state()["solved"], true);
  EXPECT_EQ(state()["moves"], 7);
}

TEST(JobsOfARace, AreTheBotsOwnAndSpendNothingOfTheHostsShare) {
  MemoryStore store;
  FakeEngine engine(store);
  engine.hold_jobs(true);
  std::vector<MatchId> races;
  for (int count = 0; count < 3; ++count) {
    races.push_back(engine.open_lobby("hanoi", "discs-3", 2));
    engine.enter("ana", races.back()).ask(races.back(), protocol::AddBots{});
  }
  engine.run(6 * ticks_per_second);
  EXPECT_EQ(engine.jobs().size(), 3);

  engine.hold_jobs(false);
  engine.run(ticks_per_second);
  EXPECT_NE(store.log_of(races[0]).find(R"("seat":1,"event":{"kind":"hint")"), std::string::npos);
}

}  // namespace
}  // namespace tickhall::matches
