#include <gtest/gtest.h>

#include "unit/support/actions.hpp"
#include "unit/support/fake_hall.hpp"

namespace tickhall::matches {
namespace {

using namespace tests;

/// A match of Hanoi whose jobs wait until the test lets them run.
class Jobs : public testing::Test {
 protected:
  Jobs() { hall_->hold_jobs(true); }

  void send(const Json& action) { player_->input(match_, ++n_, action); }

  void act(const Json& action) {
    send(action);
    hall_->run(1);
  }

  void run_jobs(Tick ticks) {
    hall_->hold_jobs(false);
    hall_->run(ticks);
    hall_->hold_jobs(true);
  }

  void crash_once_saved() {
    hall_->run(ticks_per_second);
    hall_ = std::make_unique<FakeHall>(store_);
    player_ = &hall_->connect("ana");
    player_->ask(match_, protocol::Join{});
    hall_->run(3);
  }

  FakeHall& hall() { return *hall_; }
  [[nodiscard]] Json state() const { return player_->state(); }
  [[nodiscard]] Json hint() const { return state()["puzzle"]["hint"]; }

 private:
  MemoryStore store_;
  std::unique_ptr<FakeHall> hall_ = std::make_unique<FakeHall>(store_);
  FakeClient* player_ = &hall_->connect("ana");
  MatchId match_ = player_->start("hanoi", "discs-3");
  std::int64_t n_ = 0;
};

Json hint_of(int from, int to) {
  return Json::array({{{"from", from}, {"to", to}}});
}

TEST_F(Jobs, DiscardAnAnswerThatWasOnItsWayWhenThePositionChanged) {
  act(just("hint"));
  ASSERT_TRUE(hall().jobs().run_one());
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
  EXPECT_EQ(hall().jobs().size(), 1);
  run_jobs(3);
  EXPECT_EQ(hint(), hint_of(0, 2));
}

TEST_F(Jobs, RunAgainAfterACrash) {
  act(just("hint"));
  ASSERT_EQ(hall().jobs().size(), 1);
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
  hall().jobs().set_full(true);
  act(just("hint"));
  run_jobs(3 * ticks_per_second);
  EXPECT_EQ(state()["puzzle"]["thinking"], true);
  hall().jobs().set_full(false);
  run_jobs(ticks_per_second + 1);
  EXPECT_EQ(hint(), hint_of(0, 2));
}

TEST_F(Jobs, BringNoOldMoveAfterARestart) {
  act(move_disc(0, 1));
  act(autoplay_on(true));
  ASSERT_TRUE(hall().jobs().run_one());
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
  FakeHall hall(store);
  hall.hold_jobs(true);
  std::vector<MatchId> races;
  for (int count = 0; count < 3; ++count) {
    races.push_back(hall.open_lobby("hanoi", "discs-3", 2));
    hall.enter("ana", races.back()).ask(races.back(), protocol::AddBots{});
  }
  hall.run(6 * ticks_per_second);
  EXPECT_EQ(hall.jobs().size(), 3);

  hall.hold_jobs(false);
  hall.run(ticks_per_second);
  EXPECT_NE(store.log_of(races[0]).find(R"("seat":1,"event":{"kind":"hint")"), std::string::npos);
}

}  // namespace
}  // namespace tickhall::matches
