#include <gtest/gtest.h>

#include <map>

#include "games/sokoban/solver/solver.hpp"
#include "unit/support/sokoban_oracle.hpp"

namespace tickhall::games::sokoban {
namespace {

using namespace tests;
using Rows = std::vector<std::string>;

/// An open square room with a box on every third square of every other row, and a goal to the right of each.
Rows warehouse(std::size_t side) {
  Rows rows(side, std::string(side, ' '));
  for (std::size_t y = 1; y + 1 < side; y += 2) {
    for (std::size_t x = 1; x + 1 < side; x += 3) rows[y].replace(x, 2, "$.");
  }
  rows[0][0] = '@';
  return rows;
}

TEST(SokobanSolver, AgreesWithBreadthFirstSearchOnRandomPositions) {
  Random random(Seed{});
  for (const Rule rule : {Rule::classic, Rule::locking}) {
    std::map<Finding, int> findings;
    for (int count = 0; count < 1500; ++count) {
      const Board board = random_position(random, rule);
      const Answer answer = solve(board, {});
      ASSERT_EQ(answer.finding, fewest_pushes(board, true) ? Finding::solved : Finding::lost) << picture_of(board);
      ASSERT_EQ(wins(board, answer.lurd), answer.finding == Finding::solved) << picture_of(board) << answer.lurd;
      ++findings[answer.finding];
    }
    EXPECT_GT(findings[Finding::solved], 150);
    EXPECT_GT(findings[Finding::lost], 150);
  }
}

TEST(SokobanSolver, HandlesOddButValidLevels) {
  struct Case {
    std::string_view what;
    Rows rows;
    /// The shortest win under each rule, or 0.
    std::size_t classic;
    std::size_t locking;
  };
  const std::vector<Case> cases{
      {"decoration", {"#######", "#@$.#*#", "#######"}, 1, 1},
      {"a box out of reach", {"########", "#@$..#$#", "########"}, 0, 0},
      {"a goal out of reach", {"########", "#@$$.#.#", "########"}, 0, 0},
      {"a border of boxes", {"******", "*@$ .*", "******"}, 2, 2},
      {"no border", {"@$ ."}, 2, 2},
      {"solved at the start", {"@*  ", "#   "}, 6, 0},
      {"solved at the start, with no way back", {"@* "}, 0, 0},
      {"solved at the start, with no push", {"@#*"}, 0, 0},
      {"a box that must leave its goal", {"@  ##", " $ *."}, 11, 0},
  };
  for (const Case& known : cases) {
    for (const Rule rule : {Rule::classic, Rule::locking}) {
      const Board board(known.rows, rule);
      const Answer answer = solve(board, {});
      const std::size_t moves = rule == Rule::classic ? known.classic : known.locking;
      EXPECT_EQ(answer.finding, moves > 0 ? Finding::solved : Finding::lost) << known.what;
      EXPECT_EQ(answer.lurd.size(), moves) << known.what;
      EXPECT_EQ(wins(board, answer.lurd), moves > 0) << known.what;
    }
  }
}

TEST(SokobanSolver, SolvesALevelTooLargeToMatchOn) {
  Rows rows = warehouse(9);
  rows.resize(longest_side, std::string(longest_side, ' '));
  const Board board(rows, Rule::classic);
  EXPECT_TRUE(wins(board, solve(board, work_of(10'000'000)).lurd));
}

TEST(SokobanSolver, StopsSoonAfterItIsToldToOnTheLargestBoard) {
  const Answer answer = solve(Board(warehouse(longest_side), Rule::classic), work_of(1'000'000));
  EXPECT_EQ(answer.finding, Finding::stopped);
  EXPECT_EQ(answer.lurd, "");
  EXPECT_LT(answer.spent.work, 1'300'000);
}

TEST(SokobanSolver, GivesUpAtItsMemoryLimit) {
  constexpr std::size_t mebibyte = std::size_t{1} << 20U;
  const Board board(warehouse(longest_side), Rule::classic);
  const Answer answer = solve(board, {.memory_bytes = mebibyte});
  EXPECT_EQ(answer.finding, Finding::out_of_memory);
  EXPECT_LT(static_cast<std::size_t>(answer.spent.positions) * board.boxes().size() * 2, mebibyte);
}

TEST(SokobanSolver, KeepsItsWinWhenStoppedWhileShorteningIt) {
  const Board board(warehouse(7), Rule::classic);
  const Answer whole = solve(board, {});
  const Answer hurried = solve(board, work_of(whole.spent.work / 2));
  EXPECT_LT(hurried.spent.work, whole.spent.work);
  EXPECT_EQ(hurried.finding, Finding::solved);
  EXPECT_TRUE(wins(board, hurried.lurd));
  EXPECT_LE(whole.lurd.size(), hurried.lurd.size());
}

}  // namespace
}  // namespace tickhall::games::sokoban
