#include <gtest/gtest.h>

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

TEST(SokobanLevels, TheSolverWinsEachAndNeverBeatsPar) {
  for (const auto& [id, collection] : read_built_in_collections()) {
    for (const CollectedLevel& level : collection.levels) {
      const Board board(level.rows, collection.rule);
      const Answer answer = solve(board, work_of(5'000'000));
      EXPECT_TRUE(wins(board, answer.lurd)) << level.credits.title;
      EXPECT_GE(answer.lurd.size(), level.solution.size()) << level.credits.title;
    }
  }
}

}  // namespace
}  // namespace tickhall::games::sokoban
