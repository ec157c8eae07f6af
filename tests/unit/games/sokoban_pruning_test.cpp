// Each pruning alone, against a search that has none.

#include <gtest/gtest.h>

#include <algorithm>

#include "games/sokoban/solver/bound.hpp"
#include "games/sokoban/solver/corral.hpp"
#include "games/sokoban/solver/deadlocks.hpp"
#include "unit/support/sokoban_oracle.hpp"

namespace tickhall::games::sokoban::solver {
namespace {

using namespace tests;

/// A position as the solver sees it.
struct Sample {
  explicit Sample(Board its_board) : board(std::move(its_board)), maze(board), layout(maze), freeze(maze) {
    layout.set(maze.boxes());
    regions.find(layout);
    walks.find(layout, Maze::player());
    for (const Place box : maze.boxes()) {
      for (const Direction to : directions) {
        const bool possible = walks.reach(maze.before(box, to)) && layout.is_free(maze.next(box, to));
        if (possible && !maze.locks(box)) pushes.push_back({box, to});
      }
    }
  }

  [[nodiscard]] std::optional<int> fewest_after(Shift push) const {
    Board after = board;
    for (const char letter : walks.line_to(maze, maze.before(push.box, push.to))) after.step(direction_of(letter));
    EXPECT_EQ(after.step(push.to), Step::push);
    return fewest_pushes(after);
  }

  Board board;
  Maze maze;
  Layout layout;
  Freeze freeze;
  Regions regions;
  Walks walks;
  std::vector<Shift> pushes;
  Effort effort{{}};
};

/// `check` says whether the pruning had anything to prune, which must happen often enough for the test to mean
/// something.
void check_samples(const std::function<bool(Sample&)>& check) {
  Random random(Seed{1});
  for (const Rule rule : {Rule::classic, Rule::locking}) {
    int pruned = 0;
    for (int count = 0; count < 1500 && !testing::Test::HasFailure(); ++count) {
      Sample sample(random_position(random, rule));
      SCOPED_TRACE(picture_of(sample.board));
      if (sample.maze.rest_is_solved() && check(sample)) ++pruned;
    }
    EXPECT_GT(pruned, 20) << name_of(rule);
  }
}

TEST(SokobanPruning, APushToADeadSquareLoses) {
  check_samples([](Sample& sample) {
    std::erase_if(sample.pushes,
                  [&](Shift push) { return !sample.freeze.is_dead(sample.maze.next(push.box, push.to)); });
    for (const Shift push : sample.pushes) EXPECT_FALSE(sample.fewest_after(push));
    return !sample.pushes.empty();
  });
}

TEST(SokobanPruning, APushThatFreezesABoxOffItsGoalLoses) {
  check_samples([](Sample& sample) {
    return std::ranges::count_if(sample.pushes, [&](Shift push) {
             const Place to = sample.maze.next(push.box, push.to);
             Layout after = sample.layout;
             after.move(push.box, to);
             const bool pruned = !sample.freeze.is_dead(to) && sample.freeze.loses(after, to);
             EXPECT_FALSE(pruned && sample.fewest_after(push));
             return pruned;
           }) > 0;
  });
}

TEST(SokobanPruning, NoWinMovesAFrozenBox) {
  check_samples([](Sample& sample) {
    const std::vector<Place> frozen = sample.freeze.frozen_boxes(sample.layout);
    const bool stranded = std::ranges::any_of(frozen, [&](Place box) { return !sample.maze.is_goal(box); });
    EXPECT_FALSE(stranded && fewest_pushes(sample.board));
    for (const Shift push : sample.pushes) {
      EXPECT_FALSE(std::ranges::count(frozen, push.box) > 0 && sample.fewest_after(push));
    }
    return stranded;
  });
}

TEST(SokobanPruning, TheBoundNeverExceedsTheFewestPushes) {
  static constexpr int endless = 1000;
  check_samples([](Sample& sample) {
    const auto fewest = fewest_pushes(sample.board);
    const std::vector<Place> frozen = sample.freeze.frozen_boxes(sample.layout);
    const auto forward = Bound(sample.maze, Way::forward, sample.effort).of(sample.maze.boxes(), frozen);
    const auto backward = Bound(sample.maze, Way::backward, sample.effort).of(sample.maze.goals(), {});
    EXPECT_LE(forward.value_or(endless), fewest.value_or(endless));
    EXPECT_LE(backward.value_or(endless), fewest.value_or(endless));
    return !forward;
  });
}

TEST(SokobanPruning, AMendedMatchingIsTheCheapestOfAll) {
  check_samples([](Sample& sample) {
    const DistanceTable table(sample.maze, Way::forward, {});
    Bound bound(sample.maze, Way::forward, sample.effort);
    if (!bound.of(sample.maze.boxes(), {})) return false;
    for (const Shift push : sample.pushes) {
      const Place to = sample.maze.next(push.box, push.to);
      Layout after = sample.layout;
      after.move(push.box, to);
      std::vector<Place> order = after.boxes();
      int cheapest = unreachable;
      for (bool more = true; more; more = std::ranges::next_permutation(order).found) {
        int sum = 0;
        for (std::size_t goal = 0; goal < order.size(); ++goal) sum += table.from(order[goal])[goal];
        cheapest = std::min(cheapest, sum);
      }
      EXPECT_EQ(bound.after(push.box, to).value_or(unreachable), cheapest);
    }
    return !sample.pushes.empty();
  });
}

TEST(SokobanPruning, ACorralKeepsAPushThatIsAsGoodAsAny) {
  check_samples([](Sample& sample) {
    std::vector<Shift> kept = sample.pushes;
    Corrals(sample.layout, sample.regions, sample.freeze)
        .narrow(kept, sample.regions.of(Maze::player()), sample.effort);
    if (kept.size() == sample.pushes.size()) return false;
    const auto fewest = fewest_pushes(sample.board);
    if (!fewest) return false;
    EXPECT_TRUE(std::ranges::any_of(kept, [&](Shift push) { return sample.fewest_after(push) == *fewest - 1; }));
    return true;
  });
}

TEST(SokobanPruning, RegionsToldFromAroundABoxAreThoseOfAWholeFill) {
  check_samples([](Sample& sample) {
    return std::ranges::count_if(sample.pushes, [&](Shift push) {
             Layout after = sample.layout;
             after.move(push.box, sample.maze.next(push.box, push.to));
             const auto told = sample.regions.after(after, push);
             Regions filled;
             filled.find(after);
             EXPECT_TRUE(!told || (told->player == filled.of(push.box) && told->count == filled.names().size()));
             return told.has_value();
           }) > 0;
  });
}

TEST(SokobanPruning, NamesDeadSquaresAndFrozenBoxesOnTheBoard) {
  const Board board(std::vector<std::string>{" $$ ..", "@ $. #", "     #"}, Rule::classic);
  EXPECT_EQ(dead_squares(board), (std::vector<Square>{0, 6, 12, 13, 14, 15, 16}));
  EXPECT_EQ(frozen_boxes(board), (std::vector<Square>{1, 2}));
}

}  // namespace
}  // namespace tickhall::games::sokoban::solver
