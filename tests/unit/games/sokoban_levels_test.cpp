#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>

#include "games/sokoban/built_in.hpp"
#include "games/sokoban/solver/solver.hpp"
#include "unit/support/sokoban_oracle.hpp"

namespace tickhall::games::sokoban {
namespace {

using namespace tests;

TEST(SokobanLevels, EachHasATitleOfItsOwn) {
  std::set<std::string> titles;
  std::map<Rule, std::size_t> counts;
  for (const auto& [id, collection] : read_built_in_collections()) {
    counts[collection.rule] += collection.levels.size();
    for (const CollectedLevel& level : collection.levels) {
      const std::string& title = level.credits.title;
      EXPECT_NE(title, std::to_string(level.position));
      EXPECT_TRUE(titles.insert(title).second) << title;
    }
  }
  EXPECT_GE(counts[Rule::locking], 20U);
  EXPECT_GE(counts[Rule::classic], 40U);
}

TEST(SokobanLevels, TheDepotHasThirtyOfFiveToTwelveBoxes) {
  const BuiltIn depot = read_built_in_collections().back();
  EXPECT_EQ(depot.id, "depot");
  EXPECT_EQ(depot.collection.levels.size(), 30U);
  for (const CollectedLevel& level : depot.collection.levels) {
    std::ptrdiff_t boxes = 0;
    for (const std::string& row : level.rows) boxes += std::ranges::count(row, '$') + std::ranges::count(row, '*');
    EXPECT_GE(boxes, 5) << level.credits.title;
    EXPECT_LE(boxes, 12) << level.credits.title;
  }
}

TEST(SokobanLevels, TheSolverWinsEachAndNeverBeatsPar) {
  for (const auto& [id, collection] : read_built_in_collections()) {
    for (const CollectedLevel& level : collection.levels) {
      const Board board(level.rows, collection.rule);
      // A hundredth of what a hint may use, and a tenth for the large levels.
      const Answer answer = solve(board, work_of(id == "depot" ? 50'000'000 : 5'000'000));
      EXPECT_TRUE(wins(board, answer.lurd)) << level.credits.title;
      EXPECT_GE(answer.lurd.size(), level.solution.size()) << level.credits.title;
    }
  }
}

}  // namespace
}  // namespace tickhall::games::sokoban
