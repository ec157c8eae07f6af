#include "games/manufactoria/judge.hpp"

#include <algorithm>
#include <map>
#include <unordered_set>

#include "games/manufactoria/code.hpp"
#include "games/manufactoria/proof.hpp"
#include "games/manufactoria/search.hpp"
#include "games/manufactoria/tapes.hpp"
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
  }

  Verdict of_task(const Task& task) {
    for (std::size_t symbols = 0; symbols <= exhaustive_symbols; ++symbols) {
      if (!passes_all(task, every_tape(task.domain, symbols))) return verdict_;
      if (symbols == task.timed_symbols) verdict_.time = verdict_.steps;
    }
    const Proof proof = task.regular && search_ ? proof_for(task, robot_) : Proof{.complete = false};
    if (proof.complete) {
      verdict_.proven = passes_all(task, proof.tapes);
    } else if (const std::vector<Tape> listed = longer_tapes(task); passes_all(task, listed) && search_) {
      tried_.insert(listed.begin(), listed.end());
      try_unlisted(task, proof.tapes);
    }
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
  bool passes_all(const Task& task, const std::vector<Tape>& tapes) {
    return std::ranges::all_of(tapes, [&](const Tape& tape) { return passes_one(tape, answer(task, tape)); });
  }

  bool passes_one(const Tape& tape, const Expected& expected) {
    return weigh(tape, expected, carry(tape, options_.budget - verdict_.steps));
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
      Trial trial = carry(tape, most_steps);
      allowance -= trial.steps + steps_for_a_tape;
      // A machine that may only be slow is not failed by a tape that its player could not have known.
      const bool at_limit = trial.ending == Ending::out_of_steps || trial.ending == Ending::out_of_tape;
      if (!at_limit || robot_.cannot_end()) weigh(tape, answer(task, tape), std::move(trial));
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
  bool weigh(const Tape& tape, const Expected& expected, Trial trial) {
    if (passes(*level_, expected, trial)) {
      if (search_) search_->note(tape, expected.accept, robot_.turns());
      return true;
    }
    verdict_.time = 0;
    verdict_.counterexample = {{tape, expected}, std::move(trial)};
    return false;
  }

  const Level* level_;
  const Machine* machine_;
  Robot robot_;
  JudgeOptions options_;
  /// Absent where the listed tapes are all: under rules 1, and on a custom level.
  std::optional<TapeSearch> search_;
  std::unordered_set<Tape> tried_;
  Verdict verdict_;
};

}  // namespace

std::string_view name_of(const Verdict& verdict) {
  if (!verdict.counterexample) return "correct";
  return is_endless(verdict.counterexample->trial.ending) ? "endless" : "wrong";
}

Verdict judge(const Level& level, const Machine& machine, const JudgeOptions& options) {
  Judging judging(level, machine, options);
  return level.task ? judging.of_task(*level.task) : judging.of_tests(level.examples);
}

}  // namespace tickhall::games::manufactoria
