#include "games/manufactoria/jobs.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "games/manufactoria/wire.hpp"
#include "protocol/messages/manufactoria.hpp"

namespace tickhall::games::manufactoria {
namespace {

constexpr std::string_view verdict_kind = "verdict";
constexpr std::string_view ran_kind = "ran";

// No user's text is in an event, only tapes and names of our own.
std::string write(const Trial& trial) {
  return fmt::format(R"({{"ending":"{}","steps":{},"cell":{{"x":{},"y":{}}},"heading":"{}","output":"{}"}})",
                     ending_names.at(static_cast<std::size_t>(trial.ending)), trial.steps, trial.cell.x, trial.cell.y,
                     games::name_of(trial.heading), trial.tape);
}

[[noreturn]] void refuse(const Message& why) {
  throw Refusal(errors::bad_request, why);
}

void check_kind(const Fields& event, std::string_view kind) {
  if (event.text("kind") != kind) refuse(messages::event_expected({.kind = kind}));
}

Tape read_output(const Fields& fields) {
  const Tape& output = fields.text("output");
  if (!is_tape(output) || output.size() > most_symbols + 1) refuse(messages::output_not_tape());
  return output;
}

/// Only the defining machine knows what it expects, and reading a log must not have to run that.
std::string write_expected(const Level& level, const Expected& expected) {
  if (!level.definition) return "";
  const std::string output = expected.output ? fmt::format(R"(,"output":"{}")", *expected.output) : "";
  return fmt::format(R"(,"expected":{{"accept":{}{}}})", expected.accept, output);
}

std::optional<Expected> read_expected(const Fields& event, const Level& level, const Tape& tape) {
  if (!level.definition) return tape.size() <= longest_shown_tape ? expected_of(level, tape) : std::nullopt;
  if (tape.size() > most_symbols || !is_legal(level.definition->domain, tape)) return std::nullopt;
  const Fields expected = event.object("expected");
  return Expected{expected.flag("accept"),
                  expected.has("output") ? std::optional(read_output(expected)) : std::nullopt};
}

Trial read_trial(const Fields& trial) {
  constexpr int reach = (largest_side / 2) + 1;
  const Fields cell = trial.object("cell");
  const Tape output = read_output(trial);
  return {
      .ending = static_cast<Ending>(1 + choice_of(std::span(ending_names).subspan(1), "ending", trial.text("ending"))),
      .steps = trial.integer("steps", 0, most_steps),
      .cell = {static_cast<int>(cell.integer("x", centre.x - reach, centre.x + reach)),
               static_cast<int>(cell.integer("y", centre.y - reach, centre.y + reach))},
      .heading = Action(trial).direction("heading"),
      .tape = output};
}

}  // namespace

Job judging_job(Level level, Machine machine, int rules, const Seed& seed, bool review) {
  return {.work = [level = std::move(level), machine = std::move(machine), rules, seed,
                   review](const std::stop_token& stop) {
    const Verdict verdict = judge(level, machine, {.rules = rules, .seed = seed, .stop = stop});
    if (verdict.other_digest && !stop.stop_requested()) refuse(messages::machine_of_other_task());
    if (verdict.counterexample) {
      const auto& [tape, expected] = verdict.counterexample->example;
      return fmt::format(R"({{"kind":"{}","tape":"{}"{},"trial":{}}})", verdict_kind, tape,
                         write_expected(level, expected), write(verdict.counterexample->trial));
    }
    const bool refuted =
        review && rules < latest_rules && judge(level, machine, {.seed = seed, .stop = stop}).counterexample;
    return fmt::format(R"({{"kind":"{}","time":{}{}{}}})", verdict_kind, verdict.time,
                       verdict.proven ? R"(,"proven":true)" : "", refuted ? R"(,"refuted":true)" : "");
  }};
}

bool can_judge_again(const Fields& event, const Level& level) {
  return !level.definition || !level.definition->machine.empty() || !event.has("tape");
}

bool is_refuted(const Fields& event) {
  return event.flag_or("refuted", false);
}

Verdict read_verdict(const Fields& event, const Level& level) {
  check_kind(event, verdict_kind);
  if (!event.has("tape"))
    return {.time = event.integer("time", 1, judge_budget), .proven = event.flag_or("proven", false)};
  const Tape& tape = event.text("tape");
  const std::optional<Expected> expected = read_expected(event, level, tape);
  if (!expected) refuse(messages::tape_never_tried({.tape = tape}));
  return {.counterexample = Counterexample{{tape, *expected}, read_trial(event.object("trial"))}};
}

Job instant_job(Machine machine, std::vector<Tape> tapes) {
  return {.work = [machine = std::move(machine), tapes = std::move(tapes)](const std::stop_token& stop) {
    Robot robot(machine);
    std::vector<std::string> trials;
    for (const Tape& tape : tapes) {
      if (!stop.stop_requested()) trials.push_back(write(robot.carry(tape)));
    }
    return fmt::format(R"({{"kind":"{}","trials":[{}]}})", ran_kind, fmt::join(trials, ","));
  }};
}

std::vector<Trial> read_trials(const Fields& event, std::size_t count) {
  check_kind(event, ran_kind);
  std::vector<Trial> trials;
  for (const Fields& trial : event.objects("trials")) trials.push_back(read_trial(trial));
  if (trials.size() != count) refuse(messages::wrong_trial_count({.left = count, .count = trials.size()}));
  return trials;
}

std::size_t choice_of(std::span<const std::string_view> names, std::string_view field, std::string_view given,
                      ErrorCode code) {
  const auto found = std::ranges::find(names, given);
  if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
  throw Refusal(code, messages::not_a_choice({.field = field, .choices = fmt::to_string(fmt::join(names, ", "))}));
}

}  // namespace tickhall::games::manufactoria
