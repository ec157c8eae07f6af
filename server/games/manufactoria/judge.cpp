#include "games/manufactoria/judge.hpp"

#include <algorithm>
#include <map>

#include "games/manufactoria/tapes.hpp"

namespace tickhall::games::manufactoria {
namespace {

class Judging {
 public:
  Judging(const Level& level, const Machine& machine, std::stop_token stop, std::int64_t budget)
      : level_(&level), robot_(machine), stop_(std::move(stop)), budget_(budget) {}

  Verdict of_task(const Task& task) {
    for (std::size_t symbols = 0; symbols <= exhaustive_symbols; ++symbols) {
      if (!passes_all(task, every_tape(task.domain, symbols))) return verdict_;
      if (symbols == task.timed_symbols) verdict_.time = verdict_.steps;
    }
    passes_all(task, longer_tapes(task));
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
    robot_.start(tape);
    robot_.advance(stop_.stop_requested() ? 0 : budget_ - verdict_.steps);
    Trial trial = robot_.trial();
    verdict_.steps += trial.steps;
    if (trial.ending == Ending::none) trial.ending = Ending::out_of_budget;
    if (passes(*level_, expected, trial)) return true;
    verdict_.time = 0;
    verdict_.counterexample = {{tape, expected}, std::move(trial)};
    return false;
  }

  const Level* level_;
  Robot robot_;
  std::stop_token stop_;
  std::int64_t budget_;
  Verdict verdict_;
};

}  // namespace

std::string_view name_of(const Verdict& verdict) {
  if (!verdict.counterexample) return "correct";
  return is_endless(verdict.counterexample->trial.ending) ? "endless" : "wrong";
}

Verdict judge(const Level& level, const Machine& machine, const std::stop_token& stop, std::int64_t budget) {
  Judging judging(level, machine, stop, budget);
  return level.task ? judging.of_task(*level.task) : judging.of_tests(level.examples);
}

}  // namespace tickhall::games::manufactoria
