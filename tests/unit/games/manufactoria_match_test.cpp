#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "games/manufactoria/setup.hpp"
#include "games/manufactoria/wire.hpp"
#include "unit/games/manufactoria_machines.hpp"
#include "unit/support/actions.hpp"
#include "unit/support/refusals.hpp"
#include "unit/support/solo_match.hpp"

namespace tickhall::games::manufactoria {
namespace {

using testing::HasSubstr;
using tests::just;
using tests::pause_on;
using tests::refusal_of;
using tests::SoloMatch;

constexpr const char* no_red = "p12:6f3;c11:6f2;c12:7f3;c12:8f3;";

Json load(std::string_view code) {
  return {{"kind", "load"}, {"code", code}};
}
Json run(std::string_view source) {
  return {{"kind", "run"}, {"source", source}};
}
Json run_typed(std::string_view tape) {
  return {{"kind", "run"}, {"source", "typed"}, {"tape", tape}};
}
Json speed(std::string_view name) {
  return {{"kind", "speed"}, {"speed", name}};
}

SoloMatch loaded(const std::string& level, std::string_view code) {
  SoloMatch match("manufactoria", level);
  match.act(load(code));
  return match;
}

JobId job_id(SoloMatch& match) {
  return match.timeline().simulation().job_wanted();
}

TEST(ManufactoriaMatch, RunsTheExamplesToTheSameResultsAtEverySpeed) {
  Json first;
  for (const char* name : {"slow", "normal", "fast", "faster", "fastest", "instant"}) {
    SoloMatch match = loaded("no-red", straight_down);
    match.act(speed(name));
    match.act(run("examples"));
    match.wait(10'000);
    if (job_id(match) != no_job) match.finish_job();
    EXPECT_EQ(match.state()["run"]["phase"], "done") << name;
    EXPECT_EQ(match.timeline().next_wake(), std::nullopt);
    if (first.is_null()) first = match.state()["trials"];
    EXPECT_EQ(match.state()["trials"], first) << name;
  }
  std::string marks;
  for (const Json& result : first) marks += result["passed"] == true ? '+' : '-';
  EXPECT_EQ(marks, "+--+");
}

TEST(ManufactoriaMatch, PausesStepsAndStops) {
  SoloMatch match = loaded("no-red", no_red);
  EXPECT_FALSE(match.act(just("step")));
  match.act(run_typed("B r"));
  match.wait(13);
  EXPECT_EQ(match.state()["run"]["robot"],
            R"({"cell":{"x":12,"y":6},"heading":"left","trail":[{"x":12,"y":5}],"steps":1})"_json);
  EXPECT_EQ(match.state()["run"]["tape"]["symbols"], "r");

  match.act(just("step"));
  match.wait(100);
  EXPECT_EQ(match.state()["run"]["phase"], "paused");
  EXPECT_EQ(match.state()["run"]["robot"]["steps"], 2);

  match.act(pause_on(false));
  match.wait(100);
  EXPECT_EQ(match.state()["run"]["trial"]["ending"], "floor");
  EXPECT_EQ(match.state()["run"]["trial"]["passed"], true);
  EXPECT_TRUE(match.act(just("stop")));
  EXPECT_FALSE(match.state().contains("run"));
}

TEST(ManufactoriaMatch, TakesAtMostAThousandStepsATickAndShowsTwoHundredSymbols) {
  SoloMatch match = loaded("binary-times-eight", "b12:4f3;c12:5f1;");
  match.act(speed("fastest"));
  match.act(run_typed("b"));
  for (int steps = 0; match.state()["run"]["phase"] == "running";) {
    match.wait(1);
    const int before = std::exchange(steps, match.state()["run"]["robot"]["steps"].get<int>());
    EXPECT_LE(steps - before, 1000);
  }
  const Json tape = match.state()["run"]["tape"];
  EXPECT_EQ(tape["symbols"], Tape(200, 'b'));
  EXPECT_EQ(tape["length"], 1001);
  EXPECT_EQ(tape["numbers"][0].get<std::string>().size(), 302);
}

TEST(ManufactoriaMatch, SaysNothingOfATypedTapeOutsideTheLevel) {
  SoloMatch match = loaded("pair-sum", "");
  match.act(run_typed("bbgb"));
  EXPECT_EQ(match.state()["run"]["input"]["numbers"], Json::array({"3", "1"}));
  EXPECT_EQ(match.state()["run"]["expected"]["output"]["numbers"], Json::array({"4"}));
  match.act(run_typed("bb"));
  match.wait(100);
  EXPECT_FALSE(match.state()["run"]["trial"].contains("passed"));
}

TEST(ManufactoriaMatch, ChangesNothingForWhatItRefuses) {
  SoloMatch match = loaded("no-red", no_red);
  match.act(run("examples"));
  const Json before = match.state();
  const std::vector<std::pair<Json, std::string>> cases{
      {load("c12:6f3;c12:7f9"), "Line 1, column 15: Part 2"},
      {load("b12:6f3"), "needs the blue writer, which no-red does not allow"},
      {load("?lvl=1&code=c12:6f3"), "is for accept-all, not for no-red"},
      {run_typed("brx"), "column 3"},
      {run_typed(Tape(201, 'b')), "200 symbols at most"},
      {run("counterexample"), "no counterexample"},
      {{{"kind", "run"}, {"source", "examples"}, {"example", 4}}, "from 0 to 3"},
      {{{"kind", "run"}, {"source", "examples"}, {"paused", 1}}, "true or false"},
      {speed("warp"), "must be one of"},
  };
  for (const auto& each : cases) {
    EXPECT_THAT(refusal_of([&] { match.act(each.first); }), HasSubstr(each.second));
    EXPECT_EQ(match.state(), before);
  }
}

TEST(ManufactoriaMatch, StaysOpenUntilAMachineIsCorrect) {
  SoloMatch match = loaded("no-red", straight_down);
  match.act(just("submit"));
  EXPECT_EQ(match.state()["judging"], true);
  match.finish_job();
  EXPECT_FALSE(match.over());
  EXPECT_FALSE(match.act(load(straight_down)));
  match.act(run("counterexample"));
  EXPECT_EQ(match.state()["run"]["input"]["symbols"], "r");

  match.act(load(no_red));
  EXPECT_FALSE(match.state().contains("verdict"));
  match.act(just("submit"));
  match.finish_job();
  EXPECT_TRUE(match.over());
  const SeatOutcome solved{{{"parts", 4}, {"time", 32764}}, 1, "?lvl=4&code=c11:6f2;p12:6f3;c12:7f3;c12:8f3;"};
  EXPECT_EQ(match.outcome(), (Outcome{std::nullopt, {solved}}));
}

TEST(ManufactoriaMatch, NeverCreditsOneMachineWithAnothersVerdict) {
  SoloMatch match = loaded("no-red", no_red);
  match.act(just("submit"));
  const JobId first = job_id(match);
  match.act(load("c12:6f3"));
  EXPECT_EQ(job_id(match), no_job);
  match.act(just("submit"));
  EXPECT_NE(job_id(match), first);
  match.apply_event(Event::resigned);
  EXPECT_EQ(job_id(match), no_job);
  EXPECT_EQ(match.outcome(), (Outcome{Unranked::unsolved, {{}}}));
}

TEST(ManufactoriaMatch, PausesARunThatNobodyWatchesButGoesOnJudging) {
  SoloMatch match = loaded("no-red", no_red);
  match.act(run("examples"));
  match.act(just("submit"));
  EXPECT_TRUE(match.apply_event(Event::dropped));
  EXPECT_EQ(match.timeline().next_wake(), std::nullopt);
  EXPECT_NE(job_id(match), no_job);
}

TEST(ManufactoriaMatch, StartsOnlyFromTheSetupOfALevel) {
  const auto start = [](const Json& setup) {
    matches::Header header = tests::solo_header("manufactoria", "no-red");
    header.setup = dump(setup);
    return refusal_of([&] { const SoloMatch match(header); });
  };
  for (const Level& level : built_in_levels()) EXPECT_EQ(start(Json::parse(write_setup(level))), "accepted");
  for (const Level& level : {level_of("no-red"), read_custom_link("?ctm=a;b;b:*;5;0;0;")}) {
    for (const char* change : {R"({"size":99})", R"({"parts":["b"]})", R"({"examples":[]})", R"({"id":"other"})",
                               R"({"custom":{"link":"?ctm=;"}})"}) {
      Json setup = Json::parse(write_setup(level));
      setup.merge_patch(Json::parse(change));
      EXPECT_THAT(start(setup), HasSubstr("bad_request")) << change;
    }
  }
}

TEST(ManufactoriaMatch, ReplaysAnyPlayToTheSameResult) {
  const std::vector<Json> plays{load(no_red),
                                load(straight_down),
                                load(shuttle),
                                load("z"),
                                run("examples"),
                                run("counterexample"),
                                run_typed("bbr"),
                                pause_on(true),
                                pause_on(false),
                                just("step"),
                                just("stop"),
                                just("submit"),
                                speed("instant"),
                                speed("fastest"),
                                speed("slow"),
                                "job",
                                "job",
                                "drop",
                                1,
                                50};
  EXPECT_TRUE(rc::check([&] {
    SoloMatch match("manufactoria", "no-red");
    for (const std::size_t index : *rc::gen::container<std::vector<std::size_t>>(
             rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, plays.size())))) {
      const Json& play = plays.at(index);
      if (play.is_object()) refusal_of([&] { match.act(play); });
      if (play.is_number()) match.wait(play.get<Tick>());
      if (play == "drop") match.apply_event(Event::dropped);
      if (play == "job" && job_id(match) != no_job) match.finish_job();
    }
    match.apply_event(Event::resigned);
    const std::string replay = match.replay();
    RC_ASSERT(matches::verify_replay(replay).outcome == match.outcome());

    SoloMatch recovered("manufactoria", "no-red");
    for (const Fields& entry : Fields::parse(replay).objects("log")) {
      recovered.timeline().replay(matches::read_entry(entry, 1), matches::Timeline::Verdicts::believe);
    }
    RC_ASSERT(dump(recovered.state()) == dump(match.state()));
  }));
}

}  // namespace

}  // namespace tickhall::games::manufactoria
