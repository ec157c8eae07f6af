// What the judge does beyond its listed tapes: the proof, the search and the drawn tapes.

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <filesystem>
#include <fstream>
#include <set>

#include "games/manufactoria/judging/proof.hpp"
#include "games/manufactoria/judging/shapes.hpp"
#include "games/manufactoria/judging/tapes.hpp"
#include "unit/games/manufactoria_machines.hpp"
#include "unit/support/solo_match.hpp"

namespace tickhall::games::manufactoria {
namespace {

std::vector<const Level*> regular_levels() {
  std::vector<const Level*> levels;
  for (const Level& level : built_in_levels()) {
    if (level.task->regular) levels.push_back(&level);
  }
  return levels;
}

std::vector<Tape> tapes_up_to(Domain domain, std::size_t longest) {
  std::vector<Tape> tapes;
  for (std::size_t symbols = 0; symbols <= longest; ++symbols) {
    std::ranges::move(every_tape(domain, symbols), std::back_inserter(tapes));
  }
  return tapes;
}

std::optional<Tape> first_failed(const Level& level, const Machine& machine, const std::vector<Tape>& tapes) {
  Robot robot(machine);
  for (const Tape& tape : tapes) {
    if (!passes(level, answer(*level.task, tape), robot.carry(tape))) return tape;
  }
  return std::nullopt;
}

/// The codes in a file beside this one, each with the last word of its title.
std::vector<std::pair<std::string, std::string>> codes_in(const char* name) {
  std::ifstream file(std::filesystem::path(solutions_file).replace_filename(name));
  std::vector<std::pair<std::string, std::string>> codes;
  std::string title;
  for (std::string line; std::getline(file, line); title = line) {
    if (line.starts_with('?')) codes.emplace_back(line, title.substr(title.rfind(' ') + 1));
  }
  return codes;
}

std::vector<std::pair<std::string, std::string>> rarely_wrong() {
  return codes_in("manufactoria_rarely_wrong.txt");
}

std::pair<Level, Machine> level_and_machine(const std::string& code) {
  const Pasted pasted(code);
  const Level level = read_level(pasted, split_link(pasted, pasted.text())).value();
  return {level, read_code(code, level).machine};
}

std::string tape_of(const Verdict& verdict) {
  return verdict.counterexample ? verdict.counterexample->example.tape : "none";
}

TEST(ManufactoriaProof, HasAnAutomatonThatAgreesWithEachRegularTask) {
  EXPECT_EQ(regular_levels().size(), 13);
  for (const Level* level : regular_levels()) {
    const Task& task = *level->task;
    EXPECT_THAT(task.domain, testing::AnyOf(Domain::any, Domain::nonempty)) << level->id;
    const std::vector<TaskState> states = states_of(task);
    std::vector<Tape> tapes = tapes_up_to(task.domain, 10);
    std::ranges::move(longer_tapes(task), std::back_inserter(tapes));
    for (const Tape& tape : tapes) {
      std::size_t state = 0;
      for (const char symbol : tape) state = states.at(state).next.at(symbol == 'b' ? 0 : 1);
      ASSERT_EQ(expected_of(*level, states.at(state).tape), answer(task, tape)) << level->id << ' ' << tape;
    }
  }
}

// Such a machine can only leave an end of its tape, so the short tapes refute it and no proof is needed.
TEST(ManufactoriaProof, NeedsNoAutomatonForATaskThatRewrites) {
  for (const Level& level : built_in_levels()) {
    if (level.task->rewrites == nullptr) continue;
    const auto needs_a_writer = [&](const Tape& tape) { return !tape.ends_with(level.task->rewrites(tape)); };
    EXPECT_TRUE(std::ranges::any_of(tapes_up_to(level.task->domain, 5), needs_a_writer)) << level.id;
  }
}

// A board filled by chance nearly always fails on the first tapes, so these start as machines that are right or nearly.
TEST(ManufactoriaProof, AgreesWithBruteForceOnRandomMachines) {
  constexpr std::size_t longest = 15;
  const std::vector<Tape> any = tapes_up_to(Domain::any, longest);
  const std::vector<Tape> nonempty(any.begin() + 1, any.end());
  std::vector<std::pair<Level, Machine>> starts(3, level_and_machine(rarely_wrong().at(0).first));
  for (const auto& [code, title] : codes_in("manufactoria_solutions.txt")) {
    if (auto start = level_and_machine(code); start.first.task->regular) starts.push_back(std::move(start));
  }
  const auto between = [](int least, int most) { return *rc::gen::resize(100, rc::gen::inRange(least, most + 1)); };

  std::set<std::string> outcomes;
  EXPECT_TRUE(rc::check([&] {
    const auto& [level, start] = starts.at(static_cast<std::size_t>(between(0, static_cast<int>(starts.size()) - 1)));
    std::vector<Part> parts = start.parts;
    const int reach = level.side / 2;
    for (int changes = between(1, 4); changes > 0; --changes) {
      const char letter = *rc::gen::element('c', 'i', 'p', 'p', 'q');
      const Point cell{centre.x + between(-reach, reach), centre.y + between(-reach, reach)};
      parts.push_back({letter, cell, between(0, facings_of(letter) - 1)});
    }
    const Machine machine = assemble(parts, level.side).machine;

    const Proof proof = proof_for(*level.task, Robot(machine));
    RC_ASSERT(proof.complete);
    std::optional<Tape> by_proof = first_failed(level, machine, proof.tapes);
    outcomes.insert(by_proof ? (by_proof->size() > exhaustive_symbols ? "long" : "short") : "right");
    if (by_proof && by_proof->size() > longest) by_proof.reset();
    RC_ASSERT(by_proof == first_failed(level, machine, level.task->domain == Domain::any ? any : nonempty));
  }));
  EXPECT_THAT(outcomes, testing::ElementsAre("long", "right", "short"));
}

TEST(ManufactoriaProof, HoldsUnlessALegalTapeReachesAWriter) {
  const auto is_proven = [](std::string_view level, std::string_view parts) {
    const Verdict verdict = judge(level_of(level), read_code(parts, read_custom_link("?ctm=;;:*;5;3;0;")).machine);
    EXPECT_EQ(name_of(verdict), "correct") << parts;
    return verdict.proven;
  };
  EXPECT_TRUE(is_proven("accept-all", straight_down));
  EXPECT_TRUE(is_proven("accept-all", "c12:6f3;c12:7f3;c12:8f3;b10:5f3;"));
  EXPECT_TRUE(is_proven("accept-all", "q12:6f3;b11:6f3;i12:7f5hr;c12:8f3;"));
  EXPECT_FALSE(is_proven("accept-all", "c12:6f3;i12:7f5vr;c12:8f3;"));
  // Only the end of the tape leads to this writer.
  EXPECT_FALSE(is_proven("no-red", "c11:6f2;p12:6f3;g12:7f3;c12:8f3;"));
  EXPECT_FALSE(judge(level_of("accept-all"), machine_of(straight_down, "accept-all"), {.rules = 1}).proven);
}

TEST(ManufactoriaSearch, FindsTheOneLongTapeOnWhichAMachineIsWrong) {
  ASSERT_EQ(rarely_wrong().size(), 3);
  for (const auto& [code, tape] : rarely_wrong()) {
    const auto [level, machine] = level_and_machine(code);
    EXPECT_EQ(tape_of(judge(level, machine, {.rules = 1})), "none");
    EXPECT_EQ(tape_of(judge(level, machine)), tape);
  }
}

/// On the largest board, with a task that rejects every tape, there is room for any fault.
Verdict judge_as_rejecting(std::string_view parts, const JudgeOptions& options = {}) {
  Level level = level_of("palindrome");
  level.side = largest_side;
  const Shape mostly_blue = [](Random& random, std::size_t length) {
    return shapes::any(random, 1) + Tape(length - 1, 'b');
  };
  level.task = Task{.shape = mostly_blue, .accepts = [](const Tape&) { return false; }};
  return judge(level, read_code(parts, level).machine, options);
}

/// Writes a word, and accepts the tape that equals it. One loop compares them all, so no part is for that tape alone.
constexpr const char* compares =
    "g12:1f3;c14:1f2;c15:1f2;c16:1f3;r10:2f3;r11:2f0;b12:2f0;y14:2f1;c16:2f3;r9:3f3;b10:3f0;c12:3f2;c13:3f2;q14:3f6;c"
    "16:3f3;b9:4f3;b11:4f2;p12:4f5;r13:4f0;c16:4f3;r6:5f3;b7:5f0;b8:5f0;c9:5f0;c12:5f1;c13:5f0;c14:5f0;c15:5f0;i16:5f"
    "1;c17:5f0;r6:6f3;q10:6f5;g11:6f2;p12:6f6;c16:6f3;c17:6f1;b6:7f2;r7:7f2;b8:7f3;r9:7f2;p10:7f1;c11:7f3;c16:7f3;c17"
    ":7f1;b8:8f3;c10:8f1;b11:8f0;c16:8f3;c17:8f1;r8:9f2;y9:9f3;c10:9f1;c11:9f2;p12:9f6;c13:9f3;c16:9f3;c17:9f1;r8:10f"
    "3;c9:10f2;p10:10f6;q11:10f2;c13:10f3;c15:10f3;c16:10f0;c17:10f1;q7:11f0;p8:11f4;i9:11f0;c10:11f0;c13:11f3;c14:11"
    "f3;c15:11f0;c16:11f2;c17:11f1;g7:12f3;b8:12f1;c9:12f1;c10:12f0;c11:12f0;c12:12f0;i13:12f1;c14:12f0;c16:12f1;p7:1"
    "3f3;c8:13f2;c9:13f2;c10:13f2;c11:13f2;c12:13f2;i13:13f5;c14:13f2;c15:13f2;c16:13f1;c13:14f0;";

TEST(ManufactoriaSearch, FollowsALoopThatGoesRoundMoreOften) {
  EXPECT_EQ(tape_of(judge_as_rejecting(compares, {.rules = 1})), "none");
  EXPECT_EQ(tape_of(judge_as_rejecting(compares)), "brrbrbbbrrbrbbr");
}

/// On one tape it writes two blues for each that it takes, for ever.
constexpr const char* grows =
    "p9:0f4;p10:0f1;p8:1f0;c9:1f0;c10:1f1;c12:1f3;p7:2f4;p8:2f7;p10:2f0;c11:2f0;p12:2f3;p6:3f4;p7:3f3;c5:4f3;p6:4f7;c"
    "5:5f3;p5:6f7;p6:6f6;p6:7f3;p7:7f6;p7:8f7;p8:8f2;c9:8f2;b10:8f3;c9:9f2;b10:9f2;c11:9f3;c9:10f1;b11:10f3;c9:11f1;c"
    "10:11f0;p11:11f7;c12:11f3;c9:12f1;c11:12f2;c12:12f3;c9:13f1;c10:13f0;c11:13f0;c12:13f0;";

/// On the same tape it counts to 2^17, and then rejects.
constexpr const char* dawdles =
    "p12:1f2;p12:2f7;p13:2f6;p13:3f7;p14:3f6;p14:4f3;p15:4f2;p15:5f7;p16:5f2;p16:6f3;p17:6f2;q7:7f5;c8:7f2;c9:7f2;c10"
    ":7f2;c11:7f3;p17:7f3;p18:7f6;r6:8f2;p7:8f1;b8:8f0;r10:8f3;i11:8f1;r12:8f0;c18:8f3;c7:9f1;r8:9f3;r9:9f0;r10:9f0;c"
    "11:9f3;c12:9f1;p17:9f4;p18:9f7;r5:10f3;p6:10f5;b7:10f1;r8:10f3;c11:10f3;r12:10f1;r13:10f0;p17:10f3;c5:11f2;c6:11"
    "f1;r7:11f3;r8:11f0;c11:11f3;r13:11f1;r14:11f0;r15:11f3;r16:11f0;c17:11f0;c5:12f1;r7:12f3;c11:12f3;r14:12f1;c15:1"
    "2f0;c5:13f1;r7:13f3;c10:13f3;c11:13f0;c5:14f1;g6:14f0;c7:14f0;c8:14f0;c9:14f0;c10:14f0;";

TEST(ManufactoriaSearch, FailsAMachineThatCannotEndButNotOneThatIsSlow) {
  const Tape tape = "bbrbrrbbbrbrrrb";
  const Verdict endless = judge_as_rejecting(grows);
  EXPECT_EQ(name_of(endless), "endless");
  EXPECT_EQ(tape_of(endless), tape);

  const Verdict slow = judge_as_rejecting(dawdles);
  EXPECT_EQ(name_of(slow), "correct");
  EXPECT_GT(slow.steps, judge_as_rejecting(dawdles, {.rules = 1}).steps + most_steps);
}

/// Accepts a red and 55 blues. It counts them by sevens and by eights, so short tapes reach all its branches.
constexpr const char* counts =
    "c13:0f3;c14:0f0;c15:0f0;c16:0f0;c17:0f0;p12:1f5;c13:1f3;c17:1f1;c18:1f0;p13:2f7;y14:2f2;p15:2f2;c16:2f3;c18:2f1;"
    "q12:3f4;c13:3f0;c14:3f0;c15:3f3;c16:3f3;c18:3f1;q11:4f4;c12:4f0;c14:4f1;i15:4f1;c16:4f0;c17:4f0;c18:4f1;q10:5f4;"
    "c11:5f0;c12:5f3;p13:5f4;i14:5f0;y15:5f0;c17:5f1;c18:5f1;q9:6f4;q10:6f3;c12:6f3;c13:6f2;i14:6f3;y15:6f2;p16:6f2;c"
    "17:6f1;c18:6f1;q7:7f4;c8:7f0;q9:7f3;c12:7f2;c13:7f2;c14:7f1;y16:7f3;c18:7f1;q7:8f7;c8:8f3;c14:8f1;c15:8f3;p16:8f"
    "3;c18:8f1;c7:9f3;c8:9f2;c9:9f2;c10:9f2;c11:9f2;c12:9f2;c13:9f2;c14:9f1;i15:9f1;c16:9f0;c18:9f1;c6:10f3;p7:10f3;c"
    "13:10f2;c14:10f1;y15:10f3;c18:10f1;c6:11f3;c13:11f1;c14:11f3;p15:11f3;c18:11f1;c6:12f2;c7:12f2;c8:12f2;c9:12f2;c"
    "10:12f2;c11:12f3;c13:12f1;i14:12f1;c15:12f0;c16:12f0;c18:12f1;c11:13f3;c13:13f3;y14:13f0;c15:13f2;i16:13f3;y17:1"
    "3f2;c18:13f1;c11:14f2;c13:14f2;c14:14f2;p15:14f6;b16:14f1;";

TEST(ManufactoriaDrawnTapes, FollowFromTheSeedAndTheMachine) {
  const auto found = [](const std::string& parts) {
    std::vector<std::string> tapes;
    for (std::uint8_t seed = 1; seed <= 6; ++seed)
      tapes.push_back(tape_of(judge_as_rejecting(parts, {.seed = {seed}})));
    return tapes;
  };
  const std::vector<std::string> tapes = found(counts);
  EXPECT_THAT(tapes, testing::Contains('r' + Tape(55, 'b')));
  EXPECT_GT(std::set(tapes.begin(), tapes.end()).size(), 1);
  EXPECT_EQ(found(counts), tapes);
  // An idle part is enough for other tapes, so a counterexample gives no list away.
  EXPECT_NE(found(std::string("c5:0f0;") + counts), tapes);
}

TEST(ManufactoriaDrawnTapes, AreLegalAndFitAFrame) {
  for (const Level& level : built_in_levels()) {
    const std::vector<Tape> tapes = drawn_tapes(*level.task, {1});
    const auto legal = [&](const Tape& tape) { return is_legal(level.task->domain, tape); };
    EXPECT_TRUE(std::ranges::all_of(tapes, legal)) << level.id;
    EXPECT_GT(tapes.back().size(), level.task->longest_tape) << level.id;
    EXPECT_LE(tapes.back().size(), longest_shown_tape) << level.id;
  }
}

TEST(ManufactoriaDrawnTapes, LeaveTheMeasuresAsTheyWere) {
  const Level& level = level_of("binary-times-eight");
  const Machine machine = machine_of("r12:4f3;r12:5f3;r12:6f3;c12:7f3;c12:8f3;c12:9f3;c12:10f3;", level.id);
  const Verdict listed = judge(level, machine, {.rules = 1});
  const Verdict drawn = judge(level, machine, {.seed = {1}});
  EXPECT_GT(drawn.steps, listed.steps);
  EXPECT_EQ(listed.time, 8 * 8190);
  EXPECT_EQ(drawn.time, listed.time);
}

tests::SoloMatch submitted_under(int rules, const std::string& code) {
  matches::Header header = tests::solo_header("manufactoria", "binary-power-of-four", 7);
  header.rules = rules;
  tests::SoloMatch match(header);
  match.act({{"kind", "load"}, {"code", code}});
  match.act({{"kind", "submit"}});
  return match;
}

TEST(ManufactoriaRules1, EndAMatchAsTheyDidButRankNoWrongMachine) {
  tests::SoloMatch match = submitted_under(1, rarely_wrong().at(1).first);
  match.finish_job();
  EXPECT_TRUE(match.over());
  EXPECT_EQ(match.outcome().unranked, Unranked::refuted);
  EXPECT_EQ(matches::verify_replay(match.replay()).outcome, match.outcome());
}

TEST(ManufactoriaRules1, StillVerifyAVerdictThatTheirReleaseGave) {
  const std::string code = rarely_wrong().at(1).first;
  const auto [level, machine] = level_and_machine(code);
  const Json event = {{"kind", "verdict"}, {"time", judge(level, machine, {.rules = 1}).time}};
  tests::SoloMatch match = submitted_under(1, code);
  match.timeline().answer(Fields::parse(dump(event)));
  Json replay = Json::parse(match.replay());
  EXPECT_EQ(matches::verify_replay(dump(replay)).outcome.unranked, std::nullopt);
  replay["rules"] = 2;
  EXPECT_THROW(matches::verify_replay(dump(replay)), Refusal);

  const Game& game = game_of("manufactoria");
  EXPECT_TRUE(game.refutes(variant_of(game, level.id).setup, {}, code));
  EXPECT_FALSE(game.refutes(variant_of(game, "accept-all").setup, {}, straight_down));
}

}  // namespace
}  // namespace tickhall::games::manufactoria
