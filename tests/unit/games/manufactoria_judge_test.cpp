#include <gmock/gmock.h>

#include <fstream>
#include <set>
#include <sstream>

#include "games/manufactoria/judging/tapes.hpp"
#include "games/manufactoria/numbers.hpp"
#include "unit/games/manufactoria_machines.hpp"

namespace tickhall::games::manufactoria {
namespace {

using testing::ElementsAre;

Trial carry(std::string_view code, std::string_view tape) {
  return Robot(read_code(code, read_custom_link("?ctm=;;:*;5;3;0;")).machine).carry(tape);
}

char compass(Direction heading) {
  return std::string_view("NSWE").at(static_cast<std::size_t>(heading));
}

TEST(ManufactoriaParts, BranchesLeaveByTheSideOfTheirColour) {
  const std::array sides{"WNS", "NEW", "ESN", "SWE", "WSN", "NWE", "ENS", "SEW"};
  for (int facing = 0; facing < 8; ++facing) {
    for (const auto& [letter, fronts] : {std::pair{'p', "gbr"}, {'q', "byg"}}) {
      std::string found;
      for (const char front : std::string_view(fronts)) {
        const Effect effect = effect_of({letter, {}, facing}, true, front);
        EXPECT_EQ(effect.takes, !found.empty());
        found += compass(effect.heading);
      }
      EXPECT_EQ(found, sides.at(static_cast<std::size_t>(facing))) << letter << facing;
    }
  }
}

TEST(ManufactoriaParts, CrossingsKeepTheRobotInItsLane) {
  std::string found;
  for (int facing = 0; facing < 8; ++facing) {
    for (const bool vertical : {false, true}) found += compass(effect_of({'i', {}, facing}, vertical, 0).heading);
    found += ' ';
  }
  EXPECT_EQ(found, "WN WS WN EN EN ES WS ES ");
}

TEST(ManufactoriaRobot, EndsAsTheBoardSays) {
  struct Case {
    const char* code;
    const char* tape;
    Trial end;
  };
  using enum Direction;
  const std::vector<Case> cases{
      {straight_down, "br", {Ending::exit, 4, {12, 9}, down, "br"}},
      {"", "b", {Ending::floor, 1, {12, 6}, down, "b"}},
      {"c12:6f1", "", {Ending::entry, 2, {12, 5}, up, ""}},
      {"c12:6f0;c11:6f0;c10:6f0", "", {Ending::edge, 4, {9, 6}, left, ""}},
      {"c12:6f0;c11:6f3;c11:7f3;c11:8f3;c11:9f2", "", {Ending::exit, 6, {12, 9}, right, ""}},
      {"g12:6f3;y12:7f3;r12:8f3", "b", {Ending::exit, 4, {12, 9}, down, "bgyr"}},
      {"p12:6f3;q12:7f3", "gb", {Ending::floor, 3, {13, 7}, right, "b"}},
      {"i12:6f5hbvr", "", {Ending::floor, 2, {12, 7}, down, "r"}},
      {"p12:6f3;i11:6f5hgvy", "bb", {Ending::floor, 6, {12, 7}, down, "gg"}},
  };
  for (const Case& each : cases) EXPECT_EQ(carry(each.code, each.tape), each.end) << each.code;
}

TEST(ManufactoriaRobot, TellsALoopFromRunningOut) {
  EXPECT_EQ(carry(shuttle, "b").ending, Ending::looped);
  EXPECT_EQ(carry("p12:6f3;b11:6f2;r13:6f0", Tape(199, 'b') + 'r').ending, Ending::looped);
  const Trial growing = carry("b12:6f3;c12:7f1", "");
  EXPECT_EQ(growing.ending, Ending::out_of_tape);
  EXPECT_EQ(growing.tape.size(), 1001);
}

/// Counts in binary, lowest bit first, until the tape overflows. No state comes twice and the tape never grows.
constexpr const char* counter =
    "c12:5f3;c11:6f2;i12:6f5;c13:6f2;c14:6f3;c10:7f2;i11:7f3;g12:7f3;r13:7f3;c14:7f3;q9:8f0;i10:8f0;i11:8f0;i12:8f1;"
    "p13:8f4;b14:8f0;c9:9f2;c10:9f1;c11:9f1;p12:9f7;i13:9f0hrvb;";

TEST(ManufactoriaRobot, GivesUpAfterAMillionSteps) {
  Robot robot(machine_of(counter, "stutter"));
  EXPECT_EQ(robot.carry(Tape(8, 'r')).ending, Ending::exit);
  const Trial long_count = robot.carry(Tape(30, 'r'));
  EXPECT_EQ(long_count.ending, Ending::out_of_steps);
  EXPECT_EQ(long_count.steps, 1'000'000);
}

TEST(ManufactoriaLevels, AskWhatTheirTasksSay) {
  // The level, a tape, and "*" to accept, "x" to reject, "?" for an illegal tape, or else the output.
  const std::vector<std::array<const char*, 3>> cases{
      {"one-colour", "", "*"},
      {"one-colour", "rrb", "x"},
      {"binary-over-fifteen", "rbbbb", "x"},
      {"binary-over-fifteen", "brrrr", "*"},
      {"binary-power-of-four", "rbrr", "*"},
      {"binary-power-of-four", "brrr", "x"},
      {"binary-increment", "rbb", "brr"},
      {"binary-increment", "", "?"},
      {"binary-decrement", "b", ""},
      {"binary-decrement", "rr", "?"},
      {"n-blue-n-red", "bbrr", "*"},
      {"n-blue-n-red", "bbrrr", "x"},
      {"equal-counts", "rbbr", "*"},
      {"n-blue-n-red-n-blue", "bbrrbb", "*"},
      {"twice-as-many-blues", "brr", "x"},
      {"mark-the-middle", "", "y"},
      {"mark-the-middle", "b", "?"},
      {"word-twice", "brbr", "*"},
      {"word-twice", "brrb", "x"},
      {"reverse", "bbr", "rbb"},
      {"palindrome", "brb", "*"},
      {"swap-colours", "bbr", "rrb"},
      {"drop-reds", "rbrb", "bb"},
      {"sort-blues-first", "rbrb", "bbrr"},
      {"last-to-front", "bbr", "rbb"},
      {"pair-equal", "rbgb", "x"},
      {"pair-equal", "gb", "?"},
      {"pair-greater", "brgrrb", "*"},
      {"pair-sum", "bbgrb", "brr"},
  };
  for (const auto& [level, tape, wanted] : cases) {
    const std::optional<Expected> expected = expected_of(level_of(level), tape);
    EXPECT_EQ(expected ? expected->output.value_or(expected->accept ? "*" : "x") : "?", wanted) << level << ' ' << tape;
  }
  EXPECT_EQ(decimal('b' + Tape(70, 'r')), "1180591620717411303424");
}

TEST(ManufactoriaLevels, HaveSolutionsOfOurOwn) {
  std::ostringstream solutions;
  solutions << std::ifstream(solutions_file).rdbuf();
  std::set<std::string> solved;
  for (const Check& check : check_file(solutions.str(), nullptr)) {
    EXPECT_EQ(name_of(check), "correct") << "Line " << check.line << ": " << message_of(check).english;
    EXPECT_EQ(check.verdict.value().proven, check.level.value().task.value().regular) << "Line " << check.line;
    solved.insert(check.level.value_or(Level{}).id);
  }
  for (const Level& level : built_in_levels()) EXPECT_TRUE(level.number > 12 || solved.contains(level.id)) << level.id;
}

TEST(ManufactoriaTapes, ComeByLengthThenBlueFirstThenTheGreenFromTheLeft) {
  EXPECT_THAT(every_tape(Domain::pair, 2), ElementsAre("bgb", "bgr", "rgb", "rgr"));
  const std::vector<Tape> three = every_tape(Domain::pair, 3);
  EXPECT_THAT((std::vector(three.begin(), three.begin() + 3)), ElementsAre("bgbb", "bbgb", "bgbr"));
  EXPECT_THAT(every_tape(Domain::positive, 2), ElementsAre("bb", "br", "rb"));
  EXPECT_THAT(every_tape(Domain::nonempty, 0), testing::IsEmpty());
  EXPECT_THAT(every_tape(Domain::even, 3), testing::IsEmpty());
}

TEST(ManufactoriaTapes, AreLegalAndLongAndHoldBothAnswers) {
  for (const Level& level : built_in_levels()) {
    const Task task = level.task.value_or(Task{});
    const std::vector<Tape> tapes = longer_tapes(task);
    const auto legal = [&](const Tape& tape) { return is_legal(task.domain, tape); };
    EXPECT_TRUE(std::ranges::all_of(tapes, legal)) << level.id;
    EXPECT_TRUE(std::ranges::all_of(level.examples, legal, &Example::tape)) << level.id;
    EXPECT_EQ(tapes.back().size(), task.longest_tape) << level.id;
    if (task.accepts == nullptr || level.id == "accept-all") continue;
    const auto accepted = std::ranges::count_if(tapes, task.accepts);
    EXPECT_GE(std::min(accepted, std::ssize(tapes) - accepted), 10) << level.id;
  }
}

/// The verdict, with the counterexample or the time.
std::string judged(std::string_view code, std::int64_t budget = judge_budget) {
  const Pasted pasted(code);
  const Level level = read_level(pasted, split_link(pasted, pasted.text())).value_or(Level{});
  const Verdict verdict = judge(level, read_code(code, level).machine, {.budget = budget});
  if (!verdict.counterexample) return fmt::format("correct {}", verdict.time);
  return fmt::format("{} {}", name_of(verdict), verdict.counterexample->example.tape);
}

TEST(ManufactoriaJudge, GivesTheTimeOrTheFirstTapeThatFails) {
  const std::string down = straight_down;
  EXPECT_EQ(judged("?lvl=1&code=" + down), "correct 32764");
  EXPECT_EQ(judged("?lvl=4&code=" + down), "wrong r");
  EXPECT_EQ(judged("?lvl=8&code=" + down), "wrong br");
  EXPECT_EQ(judged("?lvl=32&code=" + down + "&ctm=;;b:b|r:*;5;0;0;"), "correct 8");
  EXPECT_EQ(judged("?lvl=32&code=" + down + "&ctm=;;bbb:x|r:b;5;0;0;"), "wrong r");
  // On a custom level a number is only shown, so leading reds count.
  EXPECT_EQ(judged("?lvl=32&code=" + down + "&ctm=;;rb:b;5;0;1;"), "wrong rb");
}

TEST(ManufactoriaJudge, NeverTakesAnEndlessRunForARejection) {
  EXPECT_EQ(judged("?lvl=2&code=p12:6f2;c12:7f3;c12:8f3;c13:6f0;"), "endless ");
}

TEST(ManufactoriaJudge, IgnoresOnlyLeadingRedsInANumber) {
  const Level& level = level_of("binary-increment");
  for (const auto& [output, passed] : {std::pair{"br", true}, {"rrbr", true}, {"gbr", false}, {"bry", false}}) {
    EXPECT_EQ(passes(level, {true, "br"}, {.ending = Ending::exit, .tape = output}), passed) << output;
  }
  EXPECT_FALSE(passes(level, {true, "br"}, {.ending = Ending::floor, .tape = "br"}));
}

TEST(ManufactoriaJudge, HasABudgetForAllTapesTogetherAndCanBeStopped) {
  EXPECT_EQ(judged(std::string("?lvl=1&code=") + straight_down, 14), "endless bb");
  const std::stop_source stopped;
  stopped.request_stop();
  EXPECT_EQ(judge(level_of("1"), machine_of(straight_down, "1"), {.stop = stopped.get_token()}).steps, 0);
}

TEST(ManufactoriaJudge, CatchesAMachineThatCountsByFloorSpace) {
  // Seven branches in a row follow six open brackets, which is enough for every tape of up to 12 symbols.
  EXPECT_EQ(
      judged("?lvl=balanced-brackets&code=c12:3f0;c11:3f3;p11:4f7;p12:4f7;p13:4f7;p14:4f7;p15:4f7;p16:4f7;p17:4f7;"
             "c11:5f3;c11:6f2;c12:6f3;c12:7f3;c12:8f3;c12:9f3;c12:10f3;c12:11f3;"),
      "wrong bbbbbbbrrrrrrr");
}

// A board has room for few cheats, so these are stated as functions: one that differs on a longer tape is caught.
TEST(ManufactoriaJudge, HasTapesForCheatsOfEveryKind) {
  using Cheat = std::function<bool(const Tape&)>;
  const auto is_caught = [](std::string_view id, const Cheat& cheat) {
    const Task task = level_of(id).task.value_or(Task{});
    return std::ranges::any_of(longer_tapes(task), [&](const Tape& tape) { return cheat(tape) != task.accepts(tape); });
  };
  const auto surplus = [](const Tape& tape) { return (2 * std::ranges::count(tape, 'b')) - std::ssize(tape); };
  for (const int ring : {13, 17, 24, 31, 59}) {
    EXPECT_TRUE(is_caught("equal-counts", [&](const Tape& tape) { return surplus(tape) % ring == 0; })) << ring;
    EXPECT_TRUE(is_caught("n-blue-n-red", [&](const Tape& tape) {
      return std::ranges::is_sorted(tape) && surplus(tape) % ring == 0;
    })) << ring;
  }
  EXPECT_TRUE(is_caught("equal-counts", [&](const Tape& tape) { return surplus(tape) == 0 && tape.size() < 120; }));
  for (const std::size_t blind : {6U, 13U, 23U}) {
    EXPECT_TRUE(is_caught("palindrome", [&](Tape tape) {
      if (blind < tape.size()) tape[blind] = tape[tape.size() - 1 - blind];
      return std::ranges::equal(tape, Tape(tape.rbegin(), tape.rend()));
    })) << blind;
  }
  EXPECT_TRUE(is_caught("pair-greater", [](const Tape& tape) {
    const auto [left, right] = sides_of(tape);
    return is_greater(left, right) || (trimmed(left).size() > 12 && trimmed(left) == trimmed(right));
  }));
}

}  // namespace

}  // namespace tickhall::games::manufactoria
