// Levels whose task a machine defines.

#include <gmock/gmock.h>

#include <fstream>
#include <sstream>

#include "games/manufactoria/defining.hpp"
#include "games/manufactoria/judging/definition.hpp"
#include "games/manufactoria/public_level.hpp"
#include "games/manufactoria/setup.hpp"
#include "unit/games/manufactoria_machines.hpp"

namespace tickhall::games::manufactoria {
namespace {

using testing::HasSubstr;

Level defined_by(std::string_view custom, std::string_view parts, Domain domain = Domain::any, bool rewrites = false,
                 std::int64_t budget = short_tapes_budget) {
  const Level level = read_custom_link("?ctm=;;" + std::string(custom));
  return define(level, read_code(parts, level).machine, domain, rewrites, budget);
}

Verdict verdict_on(const Level& level, std::string_view parts) {
  return judge(level, read_code(parts, level).machine);
}

Level without_machine(const Level& level) {
  return read_setup(Fields::parse(write_setup(level)));
}

Tape failing_tape(const Verdict& verdict) {
  return verdict.counterexample ? verdict.counterexample->example.tape : "none";
}

/// Down the largest board: each blue goes on a cell, and each red goes back one.
std::string ladder_of(int branches) {
  std::string parts;
  for (int y = 1; y <= branches; ++y) parts += fmt::format("p12:{}f4;", y);
  return parts;
}

std::string own_solution(std::string_view level) {
  std::ostringstream file;
  file << std::ifstream(solutions_file).rdbuf();
  const std::string text = file.str();
  const std::size_t start = text.find("&code=", text.find(fmt::format("# {}\n", level))) + 6;
  return text.substr(start, text.find('\n', start) - start);
}

TEST(DefinedLevels, FindAFaultThatOnlyLongTapesShow) {
  const Level level = defined_by("r:x;15;3;0;", ladder_of(13));
  EXPECT_TRUE(verdict_on(level, ladder_of(13) + "c5:5f0;").proven);
  EXPECT_EQ(failing_tape(verdict_on(level, "")), Tape(13, 'b'));
  EXPECT_EQ(failing_tape(verdict_on(level, "b12:1f0;")), Tape(13, 'b'));
  EXPECT_TRUE(verdict_on(without_machine(level), "").other_digest);
}

TEST(DefinedLevels, FailNobodyWhereTheirMachineNeverEnds) {
  const std::string ends = ladder_of(12) + "p12:13f3;";
  const Level level = defined_by("r:x;15;3;0;", ends + "c11:13f3;c11:14f1;");
  const Verdict verdict = verdict_on(level, ends);
  EXPECT_TRUE(is_correct(verdict));
  EXPECT_FALSE(verdict.proven);
  EXPECT_EQ(verdict_on(without_machine(level), ends).time, verdict.time);
  EXPECT_EQ(failing_tape(verdict_on(level, ladder_of(13))), Tape(12, 'b'));
}

TEST(DefinedLevels, AreProvenOnTheirLegalTapesAlone) {
  const std::string pairs = "p12:6f3;c11:6f3;c13:6f3;c11:7f2;c13:7f0;c12:7f3;c12:8f3;";
  for (const Domain domain : {Domain::any, Domain::nonempty, Domain::positive, Domain::even}) {
    EXPECT_TRUE(verdict_on(defined_by("bb:*;5;3;0;", straight_down, domain), pairs).proven) << name_of(domain);
  }
  const std::string nonempty = "p12:6f3;c11:6f3;c13:6f3;c11:7f3;c13:7f3;c11:8f2;c13:8f0;c12:8f3;b12:7f0;";
  EXPECT_TRUE(verdict_on(defined_by("b:*;5;3;0;", straight_down, Domain::nonempty), nonempty).proven);
  EXPECT_FALSE(verdict_on(defined_by("b:*;5;3;0;", straight_down), nonempty).proven);
  const Level blue_first = defined_by("bgr:*;5;3;0;", "p12:6f4;c12:7f3;c12:8f3;", Domain::pair);
  EXPECT_TRUE(verdict_on(blue_first, "c12:6f3;p12:7f3;c11:7f3;c11:8f3;c11:9f2;").proven);
}

TEST(DefinedLevels, HoldOutputsAsNumbersIfTheyShowThem) {
  const std::string twice = "r12:6f3;c12:7f3;c12:8f3;";
  const Level level = defined_by("rb:*;5;3;1;", twice, Domain::nonempty, true);
  EXPECT_EQ(level.examples.at(0).expected.output, "br");
  EXPECT_TRUE(is_correct(verdict_on(level, twice)));
  EXPECT_EQ(failing_tape(verdict_on(level, straight_down)), "b");
  EXPECT_EQ(defined_by("rb:*;5;3;0;", twice, Domain::nonempty, true).examples.at(0).expected.output, "rbr");
  EXPECT_TRUE(is_correct(verdict_on(defined_by("rb:rbr;5;3;0;", twice), straight_down)));
}

TEST(DefinedLevels, NameTheTapeAndTheCauseOfARefusal) {
  const auto refusal = [](const auto& make) -> std::string {
    try {
      return write_setup(make());
    } catch (const BadText& bad) {
      return fmt::format("{} {}", bad.fault().cause, bad.fault().text);
    }
  };
  EXPECT_EQ(refusal([] { return defined_by("b:*|rr:x;5;3;0;", straight_down); }), "fails_example rr");
  EXPECT_EQ(refusal([] { return defined_by("bb:*|r:*;5;3;0;", straight_down, Domain::even); }), "illegal_example r");
  EXPECT_EQ(refusal([] { return defined_by(":*;5;3;0;", "p12:6f3;c11:6f3;c11:7f1;c12:7f3;c12:8f3;"); }),
            "never_ends b");
  EXPECT_EQ(refusal([] { return defined_by(":*;5;3;0;", straight_down, Domain::any, false, 12); }), "too_slow bb");
  EXPECT_THAT(refusal([] { return read_custom_link("?ctm=;;task-any-accept-48-f00|:*;5;3;0;"); }),
              HasSubstr("custom_task"));
}

TEST(DefinedLevels, FollowFromTheTaskAndNotFromTheMachine) {
  const Level one = defined_by("b:*;5;0;0;", "p12:6f4;c12:7f3;c12:8f3;");
  const Level other = defined_by("b:*;5;0;0;", own_solution("starts-with-blue"));
  EXPECT_EQ(write_setup(one), write_setup(other));
  EXPECT_EQ(records_of_defined(one), records_of_defined(defined_by("r:x;5;0;0;", own_solution("starts-with-blue"))));
  EXPECT_NE(records_of_defined(one), records_of_defined(defined_by("b:*;5;0;0;", straight_down)));
  EXPECT_EQ(public_level(write_setup(one)).fingerprint,
            public_level(write_setup(level_of("starts-with-blue"))).fingerprint);
}

// These are in links and in the ids of levels.
TEST(DefinedLevels, KeepTheirDigests) {
  EXPECT_EQ(defined_by("b:*;5;0;0;", "p12:6f4;c12:7f3;c12:8f3;").custom.value().text,
            ";;task-any-accept-48-22008a671c601e3397ca0932-28f52e4b53b9adf9d27502ef|b:*;5;0;0;");
  EXPECT_EQ(defined_by("bgr:*;7;3;0;", own_solution("pair-swap"), Domain::pair, true).custom.value().text,
            ";;task-pair-transform-48-c7403cda7f7b79379e6f4614-of-d2ff3e1dfc0867a5b7e8f961|bgr:rgb;7;3;0;");
}

TEST(DefinedLevels, GiveAMachineThatWritesTheSameTimeWithoutTheirOwn) {
  const std::string parts = own_solution("running-parity");
  const Level level = defined_by("b:y;5;2;0;", parts, Domain::any, true);
  const std::int64_t time = verdict_on(level_of("running-parity"), parts).time;
  EXPECT_EQ(verdict_on(level, parts).time, time);
  EXPECT_EQ(verdict_on(without_machine(level), parts).time, time);
}

}  // namespace
}  // namespace tickhall::games::manufactoria
