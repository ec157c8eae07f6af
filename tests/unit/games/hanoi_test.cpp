#include <gtest/gtest.h>

#include <deque>
#include <set>

#include "games/hanoi/tower.hpp"
#include "unit/support/actions.hpp"
#include "unit/support/refusals.hpp"
#include "unit/support/solo_match.hpp"

namespace tickhall::games::hanoi {
namespace {

using namespace tests;

/// How many moves every position is from solved, by breadth-first search.
std::map<Position, std::int64_t> distances(int discs) {
  std::deque<Position> queue{Position(std::size_t(discs), goal)};
  std::map<Position, std::int64_t> found{{queue.front(), 0}};
  for (; !queue.empty(); queue.pop_front()) {
    for (int pair = 0; pair < pegs * pegs; ++pair) {
      Position next = queue.front();
      if (!is_legal(next, {pair / pegs, pair % pegs})) continue;
      make(next, {pair / pegs, pair % pegs});
      if (found.emplace(next, found.at(queue.front()) + 1).second) queue.push_back(next);
    }
  }
  return found;
}

void expect_shortest_solution(Position position, const std::map<Position, std::int64_t>& distance) {
  std::int64_t left = distance.at(position);
  for (const Move move : shortest_solution(position)) {
    ASSERT_TRUE(is_legal(position, move));
    make(position, move);
    --left;
  }
  EXPECT_TRUE(is_solved(position));
  EXPECT_EQ(left, 0);
}

TEST(Hanoi, SolvesEveryPositionOfUpToSevenDiscsAsShortlyAsBreadthFirstSearch) {
  std::size_t positions = 1;
  for (int discs = 1; discs <= 7; ++discs) {
    const auto distance = distances(discs);
    ASSERT_EQ(distance.size(), positions *= 3);
    for (const auto& each : distance) expect_shortest_solution(each.first, distance);
  }
}

TEST(Hanoi, ScramblesToEveryFarthestPositionButTheWholeTowers) {
  Random random({});
  for (int discs = 3; discs <= 5; ++discs) {
    std::set<Position> farthest;
    for (const auto& [position, distance] : distances(discs)) {
      if (distance == moves_for_tower(discs)) farthest.insert(position);
    }
    for (const int peg : {0, 1}) ASSERT_EQ(farthest.erase(Position(std::size_t(discs), peg)), 1);
    std::set<Position> drawn;
    for (int count = 0; count < 500; ++count) drawn.insert(scramble(discs, random));
    EXPECT_EQ(drawn, farthest);
  }
}

TEST(HanoiMatch, MovesOnlyATopDiscOntoALargerOneOrAnEmptyPeg) {
  const std::vector<std::tuple<Move, int, std::string>> steps{
      {{1, 2}, 0, "[[3,2,1],[],[]]"}, {{0, 0}, 0, "[[3,2,1],[],[]]"}, {{0, 2}, 1, "[[3,2],[],[1]]"},
      {{0, 2}, 1, "[[3,2],[],[1]]"},  {{0, 1}, 2, "[[3],[2],[1]]"},   {{2, 1}, 3, "[[3],[2,1],[]]"}};
  SoloMatch match("hanoi", "discs-3");
  for (const auto& [move, moves, after] : steps) {
    match.act(move_disc(move.from, move.to));
    EXPECT_EQ(match.state()["pegs"].dump(), after);
    EXPECT_EQ(match.state()["moves"], moves);
  }
  EXPECT_TRUE(refusal_of([&] { match.act(move_disc(0, 3)); }).starts_with(R"(bad_action: "to" must be)"));
}

TEST(HanoiMatch, IsSolvedByAutoplayInTheMinimumOnEveryVariant) {
  ASSERT_EQ(game_of("hanoi").variants.size(), 12 + 10);
  for (const Variant& variant : game_of("hanoi").variants) {
    SoloMatch match("hanoi", variant.id, 7);
    const int minimum = (1 << std::stoi(variant.id.substr(variant.id.find('-') + 1))) - 1;
    EXPECT_EQ(match.state()["minimum"], minimum);
    match.act(autoplay_on(true));
    match.finish_job();
    match.wait(100'000);
    EXPECT_EQ(match.measures().at("moves"), minimum) << variant.id;
    EXPECT_EQ(match.outcome().unranked, Unranked::aided);
  }
}

TEST(HanoiMatch, CountsUndoAndRedoAsMovesAndTimeFromTheFirstMoveAndStaysRanked) {
  SoloMatch match("hanoi", "discs-2");
  match.wait(500);
  EXPECT_FALSE(match.state().contains("first_move_at"));
  for (const Json& action : {move_disc(0, 1), just("undo"), just("redo"), move_disc(0, 2), move_disc(1, 2)}) {
    match.act(action);
    match.wait(10);
  }
  EXPECT_TRUE(match.over());
  EXPECT_EQ(match.state()["first_move_at"], 501);
  EXPECT_EQ(match.outcome(), (Outcome{std::nullopt, {{{{"moves", 5}, {"ticks", 40}}}}}));
}

TEST(HanoiMatch, RestartsFromTheSamePositionWithNoMovesNoTimeAndNothingToUndo) {
  SoloMatch match("hanoi", "scrambled-5");
  const Json start = match.state()["pegs"];
  EXPECT_FALSE(match.act(just("restart")));
  match.act(just("step"));
  match.finish_job();
  ASSERT_NE(match.state()["pegs"], start);
  match.act(just("restart"));
  EXPECT_EQ(match.state()["pegs"], start);
  EXPECT_EQ(match.state()["moves"], 0);
  EXPECT_FALSE(match.state().contains("first_move_at"));
  EXPECT_FALSE(match.act(just("undo")));
  EXPECT_EQ(match.state()["puzzle"]["ranked"], false);
}

TEST(HanoiMatch, HasNothingToRankWhenResigned) {
  SoloMatch match("hanoi", "discs-3");
  match.act(move_disc(0, 2));
  match.apply_event(Event::resigned);
  EXPECT_EQ(match.outcome(), (Outcome{Unranked::unsolved, {{}}}));
}

}  // namespace
}  // namespace tickhall::games::hanoi
