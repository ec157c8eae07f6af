#include <gtest/gtest.h>

#include "games/twenty48/board.hpp"
#include "unit/support/actions.hpp"
#include "unit/support/solo_match.hpp"

namespace tickhall::games::twenty48 {
namespace {

using namespace tests;
using Row = std::vector<Tile>;

/// A board whose first line holds `tiles`, counted from the side that a move `to` slides to.
Board board_with(const Row& tiles, Direction to) {
  Board board(4, Row(4));
  const Point side{to == Direction::right ? 3 : 0, to == Direction::down ? 3 : 0};
  for (int depth = 0; depth < 4; ++depth) tile_at(board, moved(side, to, -depth)) = tiles.at(std::size_t(depth));
  return board;
}

TEST(Twenty48, SlidesAndMergesFromTheSideMovedTo) {
  struct Case {
    Row before;
    Row after;
    std::int64_t points;
  };
  const std::vector<Case> cases{{{0, 0, 0, 2}, {2, 0, 0, 0}, 0}, {{2, 0, 0, 2}, {4, 0, 0, 0}, 4},
                                {{2, 2, 2, 0}, {4, 2, 0, 0}, 4}, {{2, 2, 2, 2}, {4, 4, 0, 0}, 8},
                                {{2, 2, 4, 8}, {4, 4, 8, 0}, 4}, {{4, 2, 2, 0}, {4, 4, 0, 0}, 4},
                                {{2, 4, 2, 4}, {2, 4, 2, 4}, 0}, {{131072, 131072, 0, 0}, {262144, 0, 0, 0}, 262144}};
  for (const Case& each : cases) {
    for (const Direction to : directions) {
      const Move move = slide(board_with(each.before, to), to);
      EXPECT_EQ(move.board, board_with(each.after, to)) << name_of(to);
      EXPECT_EQ(move.points, each.points);
    }
  }
}

TEST(Twenty48, SaysWhereEachTileWent) {
  const Move move = slide(board_with({2, 0, 2, 4}, Direction::left), Direction::left);
  std::vector<std::array<Tile, 3>> slides;
  for (const Slide& each : move.slides) slides.push_back({each.from.x, each.to.x, each.value});
  EXPECT_EQ(slides, (std::vector<std::array<Tile, 3>>{{0, 0, 2}, {2, 0, 2}, {3, 1, 4}}));
}

TEST(Twenty48, HasAMoveWhileAnyNeighboursAreEqual) {
  EXPECT_FALSE(can_move({{2, 4, 2}, {4, 2, 4}, {2, 4, 2}}));
  EXPECT_TRUE(can_move({{2, 4, 2}, {4, 2, 8}, {2, 4, 8}}));
}

std::map<Tile, int> count_tiles(const Json& state) {
  std::map<Tile, int> counts;
  for (const Json& row : state["cells"]) {
    for (const Json& tile : row) ++counts[tile.get<Tile>()];
  }
  return counts;
}

TEST(Twenty48Match, DrawsTilesByTheOddsOfItsVariant) {
  struct Case {
    std::string variant;
    int opening_tiles;
    double opening_fours;
    double later_fours;
  };
  for (const Case& each : {Case{"classic", 2, 0.1, 0.1}, Case{"crowded", 4, 0.5, 0.2}}) {
    double opening_fours = 0;
    double later_fours = 0;
    double moves = 0;
    for (std::uint8_t seed = 0; seed < 200; ++seed) {
      SoloMatch match("2048", each.variant, seed);
      ASSERT_EQ(count_tiles(match.state())[0], 16 - each.opening_tiles);
      opening_fours += count_tiles(match.state())[4];
      for (const Direction to : directions) {
        if (!match.act(move_to(name_of(to)))) continue;
        const Json state = match.state();
        const auto [row, column] = state["last"]["added"].get<std::array<std::size_t, 2>>();
        later_fours += state["cells"][row][column] == 4 ? 1 : 0;
        ++moves;
      }
    }
    EXPECT_NEAR(opening_fours / (200 * each.opening_tiles), each.opening_fours, 0.04);
    EXPECT_NEAR(later_fours / moves, each.later_fours, 0.04);
  }
}

TEST(Twenty48Match, DrawsNothingForABlockedMove) {
  SoloMatch plain("2048", "classic");
  SoloMatch bumping("2048", "classic");
  while (bumping.act(move_to("left"))) plain.act(move_to("left"));
  EXPECT_FALSE(bumping.act(move_to("left")));
  EXPECT_TRUE(bumping.act(move_to("right")));
  plain.act(move_to("right"));
  EXPECT_EQ(bumping.state(), plain.state());
}

TEST(Twenty48Match, EndsWhenNoMoveIsLeft) {
  SoloMatch match("2048", "classic");
  int moves = 0;
  for (std::size_t tried = 0; !match.over(); ++tried) {
    ASSERT_TRUE(can_move(match.state()["cells"].get<Board>()));
    moves += match.act(move_to(name_of(directions.at(tried % 4)))) ? 1 : 0;
  }
  EXPECT_FALSE(can_move(match.state()["cells"].get<Board>()));
  EXPECT_EQ(match.measures(), (Measures{{"moves", moves}, {"score", match.state()["score"]}}));
}

}  // namespace
}  // namespace tickhall::games::twenty48
