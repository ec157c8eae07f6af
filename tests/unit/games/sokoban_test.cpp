#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <map>
#include <set>

#include "games/sokoban/built_in.hpp"
#include "games/sokoban/detours.hpp"
#include "games/sokoban/lurd.hpp"
#include "games/sokoban/paths.hpp"
#include "games/sokoban/setup.hpp"
#include "unit/support/actions.hpp"
#include "unit/support/refusals.hpp"
#include "unit/support/solo_match.hpp"

namespace tickhall::games::sokoban {
namespace {

using namespace tests;
using matches::verify_replay;
using testing::ElementsAre;
using testing::HasSubstr;
using Rows = std::vector<std::string>;

std::string setup_of(std::string_view file, const std::string& rule = "classic") {
  return game_of("sokoban").read_levels(file, {{"rule", rule}}).levels.at(0).setup;
}

SoloMatch match_of(std::string_view file, const std::string& rule = "classic") {
  const std::string setup = setup_of(file, rule);
  return SoloMatch({"m1", "sokoban", own_variant_id(setup), game_of("sokoban").rules, setup, {}, {{"p1", "Player"}}});
}

Json paste(std::string_view lurd) {
  return {{"kind", "paste"}, {"lurd", lurd}};
}

std::string line_of(SoloMatch& match) {
  std::string line;
  for (const Json& move : Json::parse(match.timeline().simulation().moves())) line += move.get<std::string>();
  return line;
}

/// Eight squares wide: the player is on 9, the box on 19 and the goal on 29.
constexpr std::string_view room = "8#|#@5-#|#2-$3-#|#4-.-#|#6-#|8#";

TEST(SokobanBoard, StepsByTheRule) {
  const std::vector<std::tuple<Rule, std::string, Step, std::string>> cases{
      {Rule::classic, "@ *", Step::walk, " @*"},        {Rule::classic, "@.$", Step::walk, " +$"},
      {Rule::classic, "@#*", Step::blocked, "@#*"},     {Rule::classic, "*@", Step::blocked, "*@"},
      {Rule::classic, "+$ #", Step::push, ".@$#"},      {Rule::classic, "@$.", Step::push, " @*"},
      {Rule::classic, "@$#.", Step::blocked, "@$#."},   {Rule::classic, ".@$", Step::blocked, ".@$"},
      {Rule::classic, "@$$..", Step::blocked, "@$$.."}, {Rule::classic, "@* #", Step::push, " +$#"},
      {Rule::locking, "@* #", Step::blocked, "@* #"},   {Rule::locking, "@$.", Step::push, " @*"},
  };
  for (const auto& [rule, before, made, after] : cases) {
    Board board(Rows{before}, rule);
    EXPECT_EQ(board.step(Direction::right), made) << before;
    EXPECT_THAT(board.rows(), ElementsAre(after));
    if (made != Step::blocked) board.take_back(Direction::right, made);
    EXPECT_THAT(board.rows(), ElementsAre(before));
  }
}

TEST(Sokoban, ShowsTheOutsideAndDeadSquares) {
  const auto ground_of = [](std::string_view file) { return Json::parse(setup_of(file))["about"]["ground"]; };
  EXPECT_EQ(ground_of("-5#|2#3-#|#@-$.#|6#|-|#*#"),
            Json(Rows{"-#####", "##xxx#", "#x  .#", "######", "------", "#.#---"}));
  EXPECT_EQ(ground_of("6*|*@$.2*|6*|4*"), Json(Rows{"......", ".  ...", "......", "....--"}));
}

TEST(Sokoban, IsMeasuredOnTheLineThatRemainsAfterUndo) {
  SoloMatch match = match_of(room);
  EXPECT_FALSE(match.act(move_to("up")));
  match.act(paste("drRR"));
  match.act(just("restart"));
  EXPECT_EQ(match.state()["boxes"], Json{19});
  match.act(just("undo"));
  match.act(move_to("right"));
  match.act(just("undo"));
  EXPECT_EQ(match.state()["pushes"], 2);
  match.act(paste("urD"));
  const SeatOutcome solved{.measures = {{"moves", 7}, {"pushes", 3}}, .solution = "drRRurD", .too_fast = true};
  EXPECT_EQ(match.outcome(), (Outcome{Unranked::pasted, {solved}}));
  EXPECT_THAT(refusal_of([&] { match.act(move_to("down")); }), HasSubstr("match_over"));
  EXPECT_EQ(verify_replay(match.replay()).outcome, match.outcome());
}

TEST(Sokoban, ThatStartsSolvedNeedsAPush) {
  SoloMatch match = match_of("6#|#4-#|#@*2-#|#4-#|6#");
  match.act(paste("ud"));
  EXPECT_FALSE(match.over());
  match.act(paste("RurrdL"));
  EXPECT_EQ(match.measures(), (Measures{{"moves", 8}, {"pushes", 2}}));
}

TEST(Sokoban, HasNothingToRankWhenResigned) {
  SoloMatch match = match_of(room);
  match.apply_event(Event::resigned);
  EXPECT_EQ(match.outcome(), (Outcome{Unranked::unsolved, {{}}}));
}

TEST(Sokoban, PastesLurdOfAnyCaseUpToTheWin) {
  SoloMatch match = match_of(room);
  match.act(paste(" D3r\r\n2(u\nd) Urd ddd"));
  EXPECT_EQ(line_of(match), "drRRududurD");
}

TEST(Sokoban, RefusesABadPasteWhole) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"2(du)3rU", R"({"cause":"illegal_step","index":8})"},
      {"drx", R"({"cause":"not_lurd"})"},
      {"2(du", R"({"cause":"not_lurd"})"},
      {"", R"({"cause":"not_lurd"})"},
      {"999(999(du))", R"({"cause":"too_long","limit":100000})"},
  };
  for (const auto& [lurd, details] : cases) {
    SoloMatch match = match_of(room);
    const Json before = match.state();
    EXPECT_THAT([&] { match.act(paste(lurd)); },
                testing::Throws<Refusal>(testing::Property(&Refusal::details, testing::Pointee(details))));
    EXPECT_EQ(match.state(), before);
  }
}

// A log holds only the square, so these ways are part of the rules.
TEST(Sokoban, WalksAndPushesToASquareInOneAction) {
  SoloMatch match = match_of(room);
  for (const int square : {0, 9, 19}) EXPECT_FALSE(match.act({{"kind", "walk"}, {"square", square}}));
  EXPECT_THAT(refusal_of([&] { match.act({{"kind", "walk"}, {"square", 48}}); }), HasSubstr("bad_action"));
  match.act({{"kind", "walk"}, {"square", 20}});
  EXPECT_EQ(line_of(match), "rrrd");
  match.act(just("undo"));
  EXPECT_FALSE(match.act({{"kind", "push"}, {"box", 18}, {"square", 29}}));
  match.act({{"kind", "push"}, {"box", 19}, {"square", 29}});
  EXPECT_EQ(line_of(match), "drRRurD");
}

TEST(Sokoban, ShowsWhereAPickedBoxCanGoUntilSomethingMoves) {
  for (const auto& [rule, reach] : std::map<std::string, Json>{{"classic", {10, 11, 12}}, {"locking", {10, 11}}}) {
    SoloMatch match = match_of("7#|#@$-.-#|7#", rule);
    EXPECT_FALSE(match.act({{"kind", "pick"}, {"box", 10}}));
    match.act({{"kind", "pick"}, {"box", 9}});
    EXPECT_EQ(match.state()["picked"], Json({{"box", 9}, {"reach", reach}}));
    match.act(just("pick"));
    EXPECT_FALSE(match.state().contains("picked"));
    match.act({{"kind", "pick"}, {"box", 9}});
    match.act(move_to("right"));
    EXPECT_FALSE(match.state().contains("picked"));
  }
}

/// The fewest pushes, then moves, that put the only box on each square, by trying every step.
std::map<Square, std::pair<std::int64_t, std::int64_t>> costs_by_brute_force(const Board& start) {
  std::map<Square, std::pair<std::int64_t, std::int64_t>> costs;
  std::set<std::pair<Square, Square>> seen;
  std::multimap<std::pair<std::int64_t, std::int64_t>, Board> open{{{0, 0}, start}};
  while (!open.empty()) {
    const auto node = open.extract(open.begin());
    const Square box = node.mapped().boxes().at(0);
    if (!seen.emplace(box, node.mapped().player()).second) continue;
    costs.emplace(box, node.key());
    for (const Direction to : directions) {
      Board next = node.mapped();
      const bool pushed = next.step(to) == Step::push;
      open.emplace(std::pair(node.key().first + (pushed ? 1 : 0), node.key().second + 1), next);
    }
  }
  costs.erase(start.boxes().at(0));
  return costs;
}

TEST(SokobanPaths, AreAsShortAsAnyOnSmallBoards) {
  EXPECT_TRUE(rc::check([] {
    auto rows =
        *rc::gen::container<Rows>(6, rc::gen::container<std::string>(6, rc::gen::elementOf(std::string("    #"))));
    rows[0][1] = '@';
    rows[2][2] = '$';
    rows[3][4] = '.';
    const Board start(rows, *rc::gen::element(Rule::classic, Rule::locking));
    const Square box = start.boxes().at(0);
    std::vector<Square> reach;
    for (const auto& [square, cost] : costs_by_brute_force(start)) {
      reach.push_back(square);
      const std::string lurd = push_to(start, box, square, 2);
      RC_ASSERT(push_to(start, box, square, 1) == lurd);
      Board board = start;
      for (const char letter : lurd)
        RC_ASSERT(letter_of(direction_of(letter), board.step(direction_of(letter))) == letter);
      RC_ASSERT(board.has_box(square));
      RC_ASSERT(std::pair(std::ranges::count_if(lurd, is_push), std::ssize(lurd)) == cost);
    }
    RC_ASSERT(reach_of(start, box) == reach);
  }));
}

TEST(SokobanPaths, CrossTheLargestBoard) {
  SoloMatch match = match_of("255#|#@251-.#|#-$251-#|251(#253-#|)255#");
  match.act({{"kind", "pick"}, {"box", 512}});
  EXPECT_EQ(match.state()["picked"]["reach"].size(), (253 * 253) - 1);
  match.act({{"kind", "push"}, {"box", 512}, {"square", 64'000}});
  EXPECT_EQ(match.state()["pushes"], 2 * 248);
  EXPECT_EQ(match.state()["moves"], (2 * 248) + 3);
}

// Each turn of the box takes a walk around a pillar, and there are more of those than a search may measure.
TEST(SokobanPaths, CrossAHugeMazeInTheFewestPushes) {
  const Board inside =
      board_of(Fields::parse(setup_of("255#|#@251-.#|#126(-#)-#|#2-$250-#|125(#126(-#)-#|#253-#|)255#")));
  const Square far = inside.square_at({251, 251});
  for (const int rules : {1, 2}) {
    Board board = inside;
    const std::string lurd = push_to(inside, inside.square_at({3, 3}), far, rules);
    EXPECT_EQ(play_lurd(board, lurd), lurd);
    EXPECT_TRUE(board.has_box(far));
    EXPECT_EQ(std::ranges::count_if(lurd, is_push), 2 * 248);
  }
}

TEST(Sokoban, FlagsAFrozenBoxAndProvesThePositionLost) {
  SoloMatch match = match_of(room);
  match.act(paste("drRRR"));
  EXPECT_EQ(match.state()["frozen"], Json{22});
  match.act(just("hint"));
  match.finish_job();
  EXPECT_EQ(match.state()["puzzle"]["no_hint"], "lost");
  match.act(just("undo"));
  EXPECT_EQ(match.state()["frozen"], Json::array());
}

TEST(Sokoban, HintsUpToTheNextPushAndKeepsThePlanThroughADetour) {
  SoloMatch match = match_of(room);
  match.act(just("hint"));
  match.timeline().answer(Fields::parse(R"({"kind":"hint","line":"drRRurD"})"));
  EXPECT_EQ(match.state()["puzzle"]["hint"], Json({"d", "r", "R"}));
  match.act(paste("rdRd"));
  match.act(just("hint"));
  EXPECT_EQ(match.state()["puzzle"]["hint"], Json({"u", "R"}));
  match.act(paste("rU"));
  match.act(just("hint"));
  EXPECT_EQ(match.state()["puzzle"]["thinking"], true);
}

TEST(Sokoban, MeasuresASolutionWithoutItsDetours) {
  const Board start(Rows{"########", "#@     #", "#  $   #", "#    . #", "#      #", "########"}, Rule::classic);
  const Measures direct{{"moves", 7}, {"pushes", 3}};
  for (const char* line : {"drRRurD", "dddruuRRurD", "drRurrdLulldRRurD"}) {
    EXPECT_EQ(measure_without_detours(start, line), direct) << line;
  }
}

TEST(Sokoban, RefusesALoggedHintThatBreaksTheRules) {
  SoloMatch match = match_of(room);
  match.act(just("hint"));
  for (const char* line : {"u", "D", "drr", "dx"}) {
    const Fields hint = Fields::parse(dump({{"kind", "hint"}, {"line", line}}));
    EXPECT_THAT(refusal_of([&] { match.timeline().answer(hint); }), HasSubstr("breaks the rules")) << line;
  }
}

TEST(Sokoban, PlaysItselfToAnUnrankedWin) {
  SoloMatch match = match_of("7#|#@$.2-#|#-$2-.#|#5-#|7#", "locking");
  match.act(autoplay_on(true));
  match.finish_job();
  match.wait(60 * ticks_per_second);
  EXPECT_EQ(match.state()["solved"], true);
  EXPECT_EQ(match.outcome().unranked, Unranked::aided);
  EXPECT_EQ(verify_replay(match.replay()).outcome, match.outcome());
}

TEST(SokobanLevels, AreAllWonAtParByTheirSolutions) {
  std::set<std::string> records;
  for (const auto& [id, collection] : read_built_in_collections()) {
    EXPECT_TRUE(collection.skipped.empty()) << id;
    for (const CollectedLevel& level : collection.levels) {
      const Variant& variant = variant_of(game_of("sokoban"), std::string(id) + "." + std::to_string(level.position));
      SCOPED_TRACE(variant.id);
      SoloMatch match("sokoban", variant.id);
      for (const char letter : level.solution) ASSERT_TRUE(match.act(move_to(name_of(direction_of(letter)))));
      EXPECT_EQ(match.outcome().unranked, std::nullopt);
      EXPECT_EQ(Json(match.measures()), Json::parse(variant.setup)["about"]["par"]);
      EXPECT_EQ(Json::parse(variant.setup)["rule"], id == "locking" ? "locking" : "classic");
      records.insert(variant.records);
    }
  }
  EXPECT_FALSE(records.empty());
  EXPECT_EQ(records.size(), game_of("sokoban").variants.size());
}

TEST(SokobanReplay, OutlivesABetterParButNotAnotherBoardOrRule) {
  SoloMatch match("sokoban", "locking.1");
  match.apply_event(Event::resigned);
  const Json honest = Json::parse(match.replay());
  const auto verdict_with = [&](const std::string& path, const Json& value) {
    Json altered = honest;
    altered[Json::json_pointer(path)] = value;
    return refusal_of([&] { verify_replay(altered.dump()); });
  };
  EXPECT_EQ(verdict_with("/setup/about/par/moves", 999), "accepted");
  EXPECT_THAT(verdict_with("/setup/rule", "classic"), HasSubstr("not that of the variant"));
  EXPECT_THAT(verdict_with("/setup/rows", Rows{"@$."}), HasSubstr("not that of the variant"));
}

}  // namespace
}  // namespace tickhall::games::sokoban
