#include "games/manufactoria/judging/judge.hpp"

#include <algorithm>
#include <map>
#include <unordered_set>

#include "games/manufactoria/codes/code.hpp"
#include "games/manufactoria/judging/automaton.hpp"
#include "games/manufactoria/judging/definition.hpp"
#include "games/manufactoria/judging/proof.hpp"
#include "games/manufactoria/judging/search.hpp"
#include "games/manufactoria/judging/tapes.hpp"
#include "support/crypto.hpp"

namespace tickhall::games::manufactoria {
namespace {

/// The steps that the search may take, and those that the drawn tapes may. Using them up fails no machine.
constexpr std::int64_t search_allowance = 20'000'000;
constexpr std::int64_t drawn_allowance = 30'000'000;
/// What a tape costs besides its steps.
constexpr std::int64_t steps_for_a_tape = 200;

/// Each machine has tapes of its own, so a counterexample says nothing of those that the mended machine will meet.
Seed seed_for(const Seed& seed, const Level& level, const Machine& machine) {
  Seed mixed{};
  std::ignore = from_hex(digest(to_hex(seed) + write_code(level, machine)), mixed);
  return mixed;
}

class Judging {
 public:
  Judging(const Level& level, const Machine& machine, JudgeOptions options)
      : level_(&level), machine_(&machine), robot_(machine), options_(std::move(options)) {
    if (level.task && options_.rules > 1) search_.emplace(level.task->domain);
    if (level.definition && !level.definition->machine.empty()) {
      definer_.emplace(read_code(level.definition->machine, level).machine);
    }
  }

  Verdict of_task(const Task& task) {
    if (!passes_short_tapes(task)) return verdict_;
    const Proof proof = task.regular && search_ ? proof_for(task, robot_) : Proof{.complete = false};
    if (proof.complete) {
      verdict_.proven = passes_all(task, proof.tapes);
    } else {
      try_long_tapes(task, longer_tapes(task), proof.tapes);
    }
    return verdict_;
  }

  Verdict of_definition(const Task& task, const Definition& definition) {
    if (!definer_) return of_digests(task, definition);
    if (!passes_short_tapes(task)) return verdict_;
    if (!definition.automaton.empty() && compare_automata(task, *definer_)) return verdict_;
    std::vector<Tape> listed = longer_tapes(task);
    std::erase_if(listed, [&](const Tape& tape) { return tape.size() > definition.longest; });
    for (const Example& example : level_->examples) listed.push_back(example.tape);
    std::ranges::sort(listed, ShorterFirst{});
    try_long_tapes(task, listed, {});
    return verdict_;
  }

  Verdict of_tests(const std::vector<Example>& tests) {
    std::multimap<std::size_t, Example> by_length;
    for (const Example& test : tests) by_length.emplace(test.tape.size(), test);
    for (const auto& [length, test] : by_length) {
      if (!passes_one(test.tape, test.expected)) return verdict_;
    }
    verdict_.time = verdict_.steps;
    return verdict_;
  }

 private:
  /// For a level without its defining machine. It passes every machine that judging with that one would pass.
  Verdict of_digests(const Task& task, const Definition& definition) {
    if (of_tests(level_->examples).counterexample) return verdict_;
    std::int64_t time = 0;
    const std::string answers = digest_answers(task, definition.longest, [&](const Tape& tape) {
      const Trial trial = carry(tape, options_.budget - verdict_.steps);
      if (!is_long(task.domain, tape)) time += trial.steps;
      return answer_in(*level_, trial);
    });
    const bool provable = !definition.automaton.empty() && automaton_of(robot_, task.domain).has_value();
    if (answers != definition.answers || (provable && digest_automaton(robot_, task.domain) != definition.automaton)) {
      return {.steps = verdict_.steps, .other_digest = true};
    }
    return {.time = time, .steps = verdict_.steps, .proven = provable};
  }

  /// True if that decides the verdict.
  bool compare_automata(const Task& task, const Robot& definer) {
    const std::optional<Automaton> wanted = automaton_of(definer, task.domain);
    const std::optional<Automaton> given = automaton_of(robot_, task.domain);
    if (!wanted || !given) return false;
    const std::optional<Tape> tape = first_difference(*wanted, *given);
    verdict_.proven = !tape;
    return !tape || (tape->size() <= most_symbols && !passes_all(task, {*tape}));
  }

  /// Nothing if the defining machine does not end on it, and then the tape fails nobody.
  std::optional<Expected> expected_on(const Task& task, const Tape& tape) {
    if (!definer_) return answer(task, tape);
    const Trial trial = definer_->carry(tape);
    definers_steps_ += trial.steps;
    return answer_in(*level_, trial);
  }

  bool passes_short_tapes(const Task& task) {
    for (std::size_t symbols = 0; symbols <= exhaustive_symbols; ++symbols) {
      if (!passes_all(task, every_tape(task.domain, symbols))) return false;
      if (symbols == task.timed_symbols) verdict_.time = verdict_.steps;
    }
    return true;
  }

  void try_long_tapes(const Task& task, const std::vector<Tape>& listed, const std::vector<Tape>& first_searched) {
    if (!passes_all(task, listed) || !search_) return;
    tried_.insert(listed.begin(), listed.end());
    try_unlisted(task, first_searched);
  }

  bool passes_all(const Task& task, const std::vector<Tape>& tapes) {
    return std::ranges::all_of(tapes, [&](const Tape& tape) {
      const std::optional<Expected> expected = expected_on(task, tape);
      return !expected || passes_one(tape, *expected);
    });
  }

  bool passes_one(const Tape& tape, const Expected& expected) {
    return record_trial(tape, expected, carry(tape, options_.budget - verdict_.steps));
  }

  /// What needs no seed comes first, so that a match and a check mostly name the same tape.
  void try_unlisted(const Task& task, const std::vector<Tape>& first) {
    std::int64_t for_search = search_allowance;
    std::int64_t for_drawn = drawn_allowance;
    const auto search = [&] {
      while (for_search > 0 && !verdict_.counterexample) {
        const std::optional<std::vector<Tape>> tapes = search_->next();
        if (!tapes) return;
        try_within(for_search, task, *tapes);
      }
    };
    try_within(for_search, task, first);
    search();
    if (verdict_.counterexample) return;
    try_within(for_drawn, task, drawn_tapes(task, seed_for(options_.seed, *level_, *machine_)));
    search();
  }

  void try_within(std::int64_t& allowance, const Task& task, const std::vector<Tape>& tapes) {
    for (const Tape& tape : tapes) {
      if (allowance <= 0 || verdict_.counterexample) return;
      if (!tried_.insert(tape).second) continue;
      const std::int64_t before = definers_steps_;
      const std::optional<Expected> expected = expected_on(task, tape);
      allowance -= definers_steps_ - before + steps_for_a_tape;
      if (!expected && !options_.stop.stop_requested()) continue;
      Trial trial = carry(tape, most_steps);
      allowance -= trial.steps;
      // A machine that may only be slow is not failed by a tape that its player could not have known.
      const bool at_limit = trial.ending == Ending::out_of_steps || trial.ending == Ending::out_of_tape;
      if (!at_limit || robot_.cannot_end()) record_trial(tape, expected.value_or(Expected{}), std::move(trial));
    }
  }

  Trial carry(const Tape& tape, std::int64_t steps) {
    robot_.start(tape);
    robot_.advance(options_.stop.stop_requested() ? 0 : steps);
    Trial trial = robot_.trial();
    verdict_.steps += trial.steps;
    if (trial.ending == Ending::none) trial.ending = Ending::out_of_budget;
    return trial;
  }

  /// True if the trial passes. Otherwise it becomes the counterexample.
  bool record_trial(const Tape& tape, const Expected& expected, Trial trial) {
    if (passes(*level_, expected, trial)) {
      if (search_) search_->note(tape, expected.accept, turns());
      return true;
    }
    verdict_.time = 0;
    verdict_.counterexample = {{tape, expected}, std::move(trial)};
    return false;
  }

  /// The defining machine's turns count too, so that the search finds what only that one treats specially.
  std::span<const std::uint32_t> turns() {
    if (!definer_) return robot_.turns();
    both_turns_.assign(robot_.turns().begin(), robot_.turns().end());
    both_turns_.insert(both_turns_.end(), definer_->turns().begin(), definer_->turns().end());
    return both_turns_;
  }

  const Level* level_;
  const Machine* machine_;
  Robot robot_;
  JudgeOptions options_;
  std::optional<Robot> definer_;
  std::int64_t definers_steps_ = 0;
  std::vector<std::uint32_t> both_turns_;
  /// Absent where the listed tapes are all: under rules 1, and on a level with no task.
  std::optional<TapeSearch> search_;
  std::unordered_set<Tape> tried_;
  Verdict verdict_;
};

}  // namespace

std::string_view name_of(const Verdict& verdict) {
  if (!verdict.counterexample) return is_correct(verdict) ? "correct" : "wrong";
  return is_endless(verdict.counterexample->trial.ending) ? "endless" : "wrong";
}

Verdict judge(const Level& level, const Machine& machine, const JudgeOptions& options) {
  Judging judging(level, machine, options);
  if (!level.task) return judging.of_tests(level.examples);
  return level.definition ? judging.of_definition(*level.task, *level.definition) : judging.of_task(*level.task);
}

}  // namespace tickhall::games::manufactoria
