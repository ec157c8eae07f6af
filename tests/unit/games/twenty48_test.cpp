#include <gtest/gtest.h>

#include "games/twenty48/board.hpp"
#include "games/twenty48/rows.hpp"
#include "games/twenty48/search.hpp"
#include "unit/support/actions.hpp"
#include "unit/support/refusals.hpp"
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
  slides.reserve(move.slides.size());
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

/// Makes one move, whichever can be made.
void move_once(SoloMatch& match) {
  const auto taken = [&](Direction to) { return match.act(move_to(name_of(to))); };
  ASSERT_TRUE(std::ranges::any_of(directions, taken));
}

Json position_of(const SoloMatch& match) {
  const Json state = match.state();
  return {state["cells"], state["score"], state["moves"]};
}

TEST(Twenty48Match, UndoesAndRedoesWithTheSameTilesButIsUnrankedForGood) {
  SoloMatch match("2048", "classic");
  EXPECT_FALSE(match.act(just("undo")));
  std::vector<Json> positions{position_of(match)};
  for (int move = 0; move < 20; ++move) {
    move_once(match);
    positions.push_back(position_of(match));
  }
  EXPECT_EQ(match.outcome().unranked, std::nullopt);
  for (std::size_t move = 20; move-- > 0;) {
    match.act(just("undo"));
    EXPECT_EQ(position_of(match), positions[move]);
  }
  EXPECT_FALSE(match.state().contains("last"));
  for (int move = 0; move < 10; ++move) match.act(just("redo"));
  for (int move = 0; move < 10; ++move) move_once(match);
  EXPECT_EQ(position_of(match), positions.back());
  match.apply_event(Event::resigned);
  EXPECT_EQ(match.outcome().unranked, Unranked::aided);
  EXPECT_EQ(match.measures().at("score"), positions.back()[1]);
}

TEST(Twenty48Match, UndoesTheLast256MovesAndHasNoRestart) {
  SoloMatch match("2048", "8x8");
  for (int move = 0; move < 44; ++move) move_once(match);
  const Json earliest = position_of(match);
  for (int move = 0; move < 256; ++move) move_once(match);
  EXPECT_EQ(refusal_of([&] { match.act(just("restart")); }), R"(bad_action: This game has no action "restart".)");
  while (match.state()["puzzle"]["can_undo"] == true) match.act(just("undo"));
  EXPECT_EQ(position_of(match), earliest);
}

TEST(Twenty48Match, AsksAJobForEachMoveOfAutoplayOnEveryVariant) {
  for (const Variant& variant : game_of("2048").variants) {
    SoloMatch match("2048", variant.id);
    match.act(autoplay_on(true));
    for (int moves = 1; moves <= 5; ++moves) {
      const std::optional<Direction> best =
          best_move(match.state()["cells"].get<Board>(), Json::parse(variant.setup)["twos"]);
      match.finish_job();
      match.wait(100);
      EXPECT_EQ(match.state()["moves"], moves) << variant.id;
      EXPECT_EQ(match.state()["last"]["to"], name_of(best.value_or(Direction::up))) << variant.id;
    }
  }
}

TEST(Twenty48Match, RefusesALoggedHintThatIsNotOneLegalMove) {
  SoloMatch match("2048", "classic");
  while (match.act(move_to("left"))) {
  }
  match.act(just("hint"));
  for (const char* line : {"l", "rr", "x"}) {
    const Fields event = Fields::parse(dump({{"kind", "hint"}, {"line", line}}));
    EXPECT_EQ(refusal_of([&] { match.timeline().answer(event); }), "bad_request: The hint breaks the rules.");
  }
}

TEST(Twenty48Search, SlidesRowsAsTheRulesDo) {
  Random random({});
  for (std::size_t size = smallest_size; size <= largest_size; ++size) {
    Rows rows(size);
    for (int count = 0; count < 300; ++count) {
      Board board(size, Row(size));
      for (Tile& tile : board[0]) tile = random.pick(Row{0, 0, 2, 4, 32768, 65536, Tile{1} << 40});
      ASSERT_EQ(unpack(pack(board), size), board);
      const std::array slid{pack(slide(board, Direction::left).board)[0],
                            pack(slide(board, Direction::right).board)[0]};
      ASSERT_EQ(rows[pack(board)[0]].slid, slid);
    }
  }
}

TEST(Twenty48Search, FindsTheMoveThatSurvives) {
  struct Case {
    Board board;
    int twos;
    std::optional<Direction> best;
  };
  // On this board, left survives only if a 2 comes, and right only if a 4 does.
  const Board sideways{{8, 32, 8}, {4, 16, 2}, {512, 64, 64}};
  const std::vector<Case> cases{{{{2, 4, 2}, {4, 2, 4}, {2, 4, 2}}, 90, std::nullopt},
                                {{{2, 4, 2}, {4, 2, 4}, {0, 0, 0}}, 90, Direction::down},
                                {sideways, 100, Direction::left},
                                {sideways, 0, Direction::right}};
  for (const Case& each : cases) EXPECT_EQ(best_move(each.board, each.twos), each.best) << Json(each.board);
}

TEST(Twenty48Search, TellsTilesPast32768Apart) {
  // Only the two 65536s can merge, and only upwards or downwards.
  const Board board{{131072, 65536, 32768, 2}, {4, 65536, 8, 16}, {2, 32, 64, 4}, {8, 4, 2, 8}};
  EXPECT_TRUE(is_vertical(best_move(board, 90).value_or(Direction::left)));
}

}  // namespace
}  // namespace tickhall::games::twenty48
