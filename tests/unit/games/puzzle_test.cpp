#include "games/puzzle/puzzle.hpp"

#include <gtest/gtest.h>

#include "games/puzzle/history.hpp"
#include "unit/support/actions.hpp"
#include "unit/support/refusals.hpp"

namespace tickhall::games::puzzle {
namespace {

using namespace tests;

/// The smallest puzzle whose actions are many moves: walk right to square 6. A hint is two steps.
class Walk final : public Copyable<Walk, Rules> {
 public:
  [[nodiscard]] Traits traits() const override { return {}; }
  [[nodiscard]] Line read(Action& action) const override { return action.text("line"); }
  [[nodiscard]] bool allows(LineView line) const override { return line.find_first_not_of("lr") == LineView::npos; }
  void play(Move move) override { square_ += move == 'r' ? 1 : -1; }
  void take_back(Move move) override { square_ -= move == 'r' ? 1 : -1; }
  [[nodiscard]] bool finished() const override { return square_ == 6; }
  [[nodiscard]] Search search() const override {
    return [left = std::size_t(6 - square_)](const std::stop_token& /*stop*/) { return Advice{Line(left, 'r')}; };
  }
  [[nodiscard]] std::size_t hint_length(LineView /*plan*/) const override { return 2; }
  [[nodiscard]] Line rejoin(LineView plan, LineView played) const override {
    return played == "lr" ? Line(plan) : Line();
  }
  [[nodiscard]] Json describe(Move move) const override { return Line(1, move); }
  [[nodiscard]] Json state(const Progress& progress) const override { return {{"line", progress.line}}; }
  [[nodiscard]] SeatOutcome outcome(const Progress& progress) const override {
    return finished() ? SeatOutcome{{{"moves", std::ssize(progress.line)}}} : SeatOutcome{};
  }

 private:
  int square_ = 0;
};

Json walk(const Line& line) {
  return {{"kind", "walk"}, {"line", line}};
}

class Puzzle : public testing::Test {
 protected:
  bool act(const Json& action) {
    Action read(Fields::parse(dump(action)));
    return match_->apply(1, 0, read);
  }
  void answer(const std::string& event) { match_->answer(1, Fields::parse(event)); }
  void finish_job() { answer(match_->job().work({})); }
  [[nodiscard]] Json line() const { return Json::parse(match_->state())["line"]; }
  [[nodiscard]] Json shown(const std::string& field) const { return Json::parse(match_->state())["puzzle"][field]; }
  Simulation& match() { return *match_; }

 private:
  std::unique_ptr<Simulation> match_ = simulate(std::make_unique<Walk>(), Contest::none, 2);
};

TEST_F(Puzzle, UndoesAndRedoesWholeActionsAndRestartsAmongThem) {
  const std::vector<std::tuple<Json, bool, Line>> steps{
      {just("undo"), false, ""},     {just("restart"), false, ""},   {walk("rr"), true, "rr"},
      {walk("lll"), true, "rrlll"},  {just("redo"), false, "rrlll"}, {just("undo"), true, "rr"},
      {just("redo"), true, "rrlll"}, {just("restart"), true, ""},    {walk("r"), true, "r"},
      {just("undo"), true, ""},      {just("undo"), true, "rrlll"},  {just("redo"), true, ""},
      {just("undo"), true, "rrlll"}, {just("undo"), true, "rr"},     {walk("r"), true, "rrr"},
      {just("redo"), false, "rrr"},  {walk(""), false, "rrr"},       {walk("rrrlll"), true, "rrrrrr"}};
  for (const auto& [action, taken, after] : steps) {
    EXPECT_EQ(act(action), taken) << action;
    ASSERT_EQ(line(), after) << action;
  }
  EXPECT_TRUE(match().over());
  EXPECT_EQ(match().outcome(), (Outcome{std::nullopt, {{.measures = {{"moves", 6}}, .too_fast = true}}}));
}

TEST_F(Puzzle, ShowsTheLastChangeUnlessItIsLongAndListsTheLine) {
  act(walk("r"));
  act(walk("rl"));
  EXPECT_EQ(shown("played"), Json({"r", "l"}));
  act(just("undo"));
  EXPECT_EQ(shown("played"), nullptr);
  EXPECT_EQ(shown("undone"), Json({"r", "l"}));
  EXPECT_EQ(match().moves(), R"(["r"])");
  act(walk(Line(257, 'l')));
  EXPECT_EQ(shown("played"), nullptr);
  EXPECT_EQ(shown("changes"), 4);
}

TEST_F(Puzzle, KeepsAPlanWhileThePlayerFollowsOrRejoinsIt) {
  act(just("hint"));
  EXPECT_EQ(shown("thinking"), true);
  EXPECT_EQ(shown("ranked"), true);
  finish_job();
  EXPECT_EQ(shown("ranked"), false);
  EXPECT_EQ(shown("hint"), Json({"r", "r"}));
  EXPECT_FALSE(act(just("hint")));
  act(walk("r"));
  EXPECT_EQ(shown("hint"), Json({"r"}));
  act(walk("lr"));
  EXPECT_EQ(shown("hint"), nullptr);
  act(just("step"));
  EXPECT_EQ(line(), "rlrrr");
  act(walk("l"));
  act(just("hint"));
  EXPECT_NE(match().job_wanted(), no_job);
}

TEST_F(Puzzle, KeepsItsSearchUntilThePositionChangesOrItIsCancelled) {
  act(just("hint"));
  const JobId first = match().job_wanted();
  act(autoplay_on(true));
  act(speed_of(9));
  EXPECT_EQ(match().job_wanted(), first);
  act(autoplay_on(false));
  EXPECT_EQ(match().job_wanted(), no_job);
  act(just("hint"));
  EXPECT_GT(match().job_wanted(), first);
  act(walk("l"));
  EXPECT_EQ(match().job_wanted(), no_job);
  EXPECT_EQ(shown("ranked"), true);
}

TEST_F(Puzzle, SaysWhyThereIsNoHintUntilThePositionChanges) {
  for (const auto& [event, why] : {std::pair{R"({"kind":"hint","line":""})", "gave_up"},
                                   std::pair{R"({"kind":"hint","line":"","lost":true})", "lost"}}) {
    act(autoplay_on(true));
    answer(event);
    EXPECT_EQ(shown("no_hint"), why);
    EXPECT_EQ(shown("ranked"), true);
    EXPECT_EQ(shown("autoplay"), false);
    act(walk("l"));
    EXPECT_EQ(shown("no_hint"), nullptr);
  }
  act(just("hint"));
  EXPECT_EQ(refusal_of([&] { answer(R"({"kind":"hint","line":"x"})"); }), "bad_request: The hint breaks the rules.");
  EXPECT_EQ(refusal_of([&] { answer(R"({"kind":"verdict"})"); }), "bad_request: Only a hint was called for.");
}

TEST_F(Puzzle, AutoplaysAtItsSpeed) {
  act(autoplay_on(true));
  EXPECT_EQ(match().next_wake(9), std::nullopt);
  finish_job();
  EXPECT_EQ(match().next_wake(9), 10);
  match().step(10);
  EXPECT_EQ(line(), "r");
  EXPECT_EQ(match().next_wake(10), 25);
  act(speed_of(60));
  EXPECT_EQ(match().next_wake(10), 11);
}

TEST_F(Puzzle, StopsAutoplayWhenThePlayerActsOrIsGone) {
  const auto start = [&] {
    act(autoplay_on(true));
    if (match().job_wanted() != no_job) finish_job();
    ASSERT_NE(match().next_wake(1), std::nullopt);
  };
  for (const Json& action :
       {walk("l"), just("undo"), just("redo"), just("step"), just("restart"), autoplay_on(false)}) {
    start();
    act(action);
    EXPECT_EQ(match().next_wake(1), std::nullopt) << action;
    EXPECT_EQ(shown("autoplay"), false) << action;
  }
  for (const Event event : {Event::dropped, Event::restarted}) {
    start();
    EXPECT_TRUE(match().apply_event(1, 0, event));
    EXPECT_EQ(shown("autoplay"), false);
    EXPECT_FALSE(match().apply_event(1, 0, event));
  }
}

TEST_F(Puzzle, BoundsItsLineAndItsWork) {
  act(walk(Line(longest_line, 'l')));
  EXPECT_EQ(refusal_of([&] { act(walk("r")); }), "bad_action: A line may have 200000 moves. Undo some first.");
  int turns = 1;
  for (; !match().over(); ++turns) ASSERT_TRUE(act(just(turns % 2 == 1 ? "undo" : "redo")));
  EXPECT_EQ(turns, most_work / std::int64_t{longest_line});
}

TEST(History, KeepsItsDepthOfTurnsThroughAnyNumberOfThem) {
  History history(2);
  for (const char* moves : {"a", "bb", "c", "dd", "e", "ff"}) history.add({moves});
  history.add({"abc", true});
  EXPECT_TRUE(history.undo().restart);
  EXPECT_EQ(history.undo().moves, "ff");
  EXPECT_FALSE(history.can_undo());
  EXPECT_FALSE(history.redo().restart);
  history.add({"g"});
  EXPECT_FALSE(history.can_redo());
  EXPECT_EQ(history.undo().moves, "g");
  EXPECT_EQ(history.undo().moves, "ff");
}

TEST(History, ForgetsItsOldestTurnsWhenTheyHoldTooManyMoves) {
  History history(100);
  for (const Move move : {'a', 'b', 'c'}) history.add({Line(History::most_moves / 2, move)});
  EXPECT_EQ(history.undo().moves.front(), 'c');
  EXPECT_EQ(history.undo().moves.front(), 'b');
  EXPECT_FALSE(history.can_undo());
}

}  // namespace
}  // namespace tickhall::games::puzzle
