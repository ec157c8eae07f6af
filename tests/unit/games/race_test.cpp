#include "games/race.hpp"

#include <gmock/gmock.h>

#include "games/hanoi/tower.hpp"
#include "unit/support/actions.hpp"
#include "unit/support/refusals.hpp"
#include "unit/support/shared_match.hpp"
#include "unit/support/solo_match.hpp"

namespace tickhall::games {
namespace {

using namespace tests;
using testing::ElementsAre;
using testing::StartsWith;

void solve_hanoi(SharedMatch& match, SeatIndex seat) {
  const Json pegs = match.state()["boards"][seat]["pegs"];
  hanoi::Position position(3);
  for (std::size_t peg = 0; peg < pegs.size(); ++peg) {
    for (const std::size_t disc : pegs[peg]) position.at(disc - 1) = static_cast<int>(peg);
  }
  for (const auto [from, to] : hanoi::shortest_solution(position)) match.act(seat, move_disc(from, to));
}

void sweep(SharedMatch& match, SeatIndex seat, int times) {
  for (; times > 0; --times) {
    for (const char* to : {"left", "down", "right", "up"}) match.act(seat, move_to(to));
  }
}

TEST(Race, GivesEverySeatTheSoloBoardOfOneSeedOnceTheCountdownEnds) {
  SharedMatch match("2048", "classic", 2, 0, 7);
  EXPECT_THAT(refusal_of([&] { match.act(0, move_to("left")); }), StartsWith("match_not_started"));
  match.wait(180);
  sweep(match, 0, 3);
  EXPECT_EQ(match.state()["boards"][1]["cells"], SoloMatch("2048", "classic", 7).state()["cells"]);
  sweep(match, 1, 3);
  EXPECT_EQ(match.state()["boards"][0], match.state()["boards"][1]);
}

TEST(Race, Of2048GoesToTheBestScoreAfterThreeMinutes) {
  SharedMatch match("2048", "classic", 4);
  match.wait(180);
  for (const auto& [seat, sweeps] : {std::pair<SeatIndex, int>{0, 2}, {1, 5}, {2, 8}, {3, 11}})
    sweep(match, seat, sweeps);
  match.apply_event(2, Event::resigned);
  match.apply_event(3, Event::left);
  EXPECT_FALSE(match.act(2, move_to("left")));
  match.wait(20'000);
  EXPECT_EQ(match.tick(), 180 + (180 * 60));
  EXPECT_THAT(match.ranks(), ElementsAre(3, 2, 1, 4)) << "a resigned score stands, but a leaver is last";
  EXPECT_EQ(matches::verify_replay(match.replay()).outcome, match.outcome());
}

TEST(Race, OfAPuzzleGoesToTheFirstToSolveHoweverManyMovesThatTook) {
  SharedMatch match("hanoi", "scrambled-3", 4);
  match.wait(200);
  for (const int from : {0, 1, 2}) match.act(1, move_disc(from, (from + 1) % 3));
  solve_hanoi(match, 1);
  match.wait(10);
  solve_hanoi(match, 0);
  match.apply_event(2, Event::resigned);
  EXPECT_FALSE(match.over());
  match.wait(20'000);
  EXPECT_THAT(match.ranks(), ElementsAre(2, 1, 4, 3));
  EXPECT_EQ(match.outcome().seats[1].measures.at("finish"), 21);
  EXPECT_TRUE(match.outcome().seats[3].measures.empty());
  EXPECT_EQ(matches::verify_replay(match.replay()).outcome, match.outcome());
}

TEST(Race, CountsHalfAMinuteAwayAsLeaving) {
  SharedMatch match("hanoi", "scrambled-3", 2);
  match.wait(200);
  solve_hanoi(match, 0);
  match.apply_event(1, Event::dropped);
  match.wait(longest_absence - 1);
  match.apply_event(1, Event::returned);
  match.wait(longest_absence);
  match.apply_event(1, Event::dropped);
  match.wait(longest_absence);
  EXPECT_EQ(match.state()["seats"][1]["status"], "away");
  match.wait(1);
  EXPECT_EQ(match.state()["seats"][1]["status"], "left");
  EXPECT_TRUE(match.over());
}

TEST(Race, PutsTheFirstToLeaveLast) {
  SharedMatch match("hanoi", "scrambled-3", 2);
  match.apply_event(0, Event::left);
  match.apply_event(1, Event::dropped);
  match.wait(20'000);
  EXPECT_THAT(match.ranks(), ElementsAre(2, 1));
}

TEST(Race, CannotBeVoidedByALoserWhoStaysAwayAfterARestart) {
  SharedMatch match("hanoi", "scrambled-3", 2);
  match.wait(200);
  solve_hanoi(match, 0);
  match.apply_event(0, Event::restarted);
  match.apply_event(0, Event::returned);
  match.wait(20'000);
  EXPECT_EQ(match.outcome().unranked, std::nullopt);
  EXPECT_EQ(matches::verify_replay(match.replay()).outcome, match.outcome());
}

TEST(Race, EndsAsItStandsIfNobodyComesBackAfterARestartButNotUnderRules1) {
  SharedMatch match("2048", "classic", 2);
  match.wait(200);
  sweep(match, 0, 1);
  sweep(match, 1, 5);
  match.apply_event(0, Event::restarted);
  match.wait(20'000);
  EXPECT_EQ(match.outcome().unranked, std::nullopt);
  EXPECT_THAT(match.ranks(), ElementsAre(2, 1));
  Json replay = Json::parse(match.replay());
  replay.update({{"rules", 1}, {"ranked", false}});
  EXPECT_EQ(matches::verify_replay(dump(replay)).outcome.unranked, Unranked::abandoned);
}

TEST(Race, IsAbandonedIfAllButOneSitIdleUntilTheLimit) {
  SharedMatch match("2048", "classic", 3);
  match.wait(200);
  sweep(match, 0, 5);
  EXPECT_TRUE(match.act(1, {{"kind", "speed"}, {"speed", 9}})) << "which is no move";
  match.wait(20'000);
  EXPECT_EQ(match.outcome().unranked, Unranked::abandoned);
  Json replay = Json::parse(match.replay());
  replay.update({{"rules", 1}, {"ranked", true}});
  replay.erase("unranked");
  EXPECT_EQ(matches::verify_replay(dump(replay)).outcome.unranked, std::nullopt);
}

TEST(Race, CountsThoseWhoStayedTenSecondsWithoutAMoveAsBeatenByASolver) {
  SharedMatch match("hanoi", "scrambled-3", 5);
  match.apply_event(1, Event::dropped);
  match.wait(180 + 500);
  match.apply_event(2, Event::left);
  match.wait(100);
  match.apply_event(3, Event::dropped);
  match.wait(100);
  solve_hanoi(match, 0);
  match.wait(20'000);
  std::vector<Participation> parts;
  for (const SeatOutcome& seat : match.outcome().seats) parts.push_back(seat.part);
  using enum Participation;
  EXPECT_THAT(parts, ElementsAre(played, none, none, beaten, beaten));
}

TEST(Race, GoesOnWithoutALoserWhoFillsItsLog) {
  SharedMatch match("hanoi", "scrambled-3", 2);
  match.wait(200);
  for (std::int64_t entry = 0; entry < matches::Timeline::most_entries / 2; ++entry) {
    match.apply_event(0, Event::dropped);
    match.apply_event(0, Event::returned);
  }
  match.act(0, {{"kind", "speed"}, {"speed", 9}});
  EXPECT_EQ(match.state()["seats"][0]["status"], "done");
  solve_hanoi(match, 1);
  EXPECT_THAT(match.ranks(), ElementsAre(2, 1));
}

TEST(Race, IsNotWonByABoardThatEndsAtALimit) {
  SharedMatch match("sokoban", "classic.1", 2);
  match.wait(180);
  for (int step = 0; step < 5000; ++step) match.act(0, move_to(step % 2 == 0 ? "down" : "up"));
  while (match.act(0, just("restart")) && match.act(0, just("undo"))) {
  }
  EXPECT_EQ(match.state()["seats"][0]["status"], "done");
  EXPECT_THAT(match.ranks(), ElementsAre(2, 1));
}

TEST(Race, AndTheDailyRefuseTheAidsThatTheyForbid) {
  const auto race = [](const char* game, const char* variant, const Json& action) {
    SharedMatch match(game, variant, 2);
    match.wait(180);
    return refusal_of([&] { match.act(0, action); });
  };
  for (const Json& hint : {just("hint"), just("step"), autoplay_on(true)}) {
    EXPECT_THAT(race("hanoi", "scrambled-3", hint), StartsWith("bad_action: There is no"));
  }
  EXPECT_EQ(race("2048", "classic", just("undo")), R"(bad_action: There is no "undo" in this race.)");
  EXPECT_THAT(race("sokoban", "classic.1", {{"kind", "paste"}, {"lurd", "d"}}), StartsWith("bad_action: There is no"));
  EXPECT_EQ(race("sokoban", "classic.1", just("undo")), "accepted");

  SoloMatch daily("hanoi", "daily");
  for (const char* kind : {"undo", "redo", "restart", "hint", "step"}) {
    EXPECT_THAT(refusal_of([&] { daily.act(just(kind)); }), testing::EndsWith("in the daily challenge.")) << kind;
  }
}

TEST(Race, HasHouseBotsThatSolveButKeepNobodyWaiting) {
  SharedMatch match("sokoban", "classic.1", 1, 2);
  match.wait(6000);
  EXPECT_THAT(match.ranks(), ElementsAre(3, 1, 2));
  EXPECT_EQ(match.state()["seats"][2]["status"], "done");
  match.apply_event(0, Event::resigned);
  Json replay = Json::parse(match.replay());
  EXPECT_EQ(matches::verify_replay(dump(replay)).outcome, match.outcome());
  replay["seats"][1]["player"].erase("house");
  EXPECT_THAT(refusal_of([&] { matches::verify_replay(dump(replay)); }), testing::HasSubstr("There is no \"step\""));

  SharedMatch short_one("hanoi", "scrambled-3", 1, 1);
  short_one.wait(180);
  solve_hanoi(short_one, 0);
  EXPECT_TRUE(short_one.over());
}

TEST(Race, CanBeQuickInEveryVariantThatItsGameNames) {
  for (const Game& game : all_games()) {
    for (const std::string& variant : game.quick) EXPECT_NE(find_variant(game, variant), nullptr) << variant;
  }
}

}  // namespace
}  // namespace tickhall::games
