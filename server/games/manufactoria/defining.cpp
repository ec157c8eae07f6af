#include "games/manufactoria/defining.hpp"

#include <array>
#include <optional>
#include <span>
#include <unordered_map>

#include "games/manufactoria/check.hpp"
#include "games/manufactoria/codes/code.hpp"
#include "games/manufactoria/codes/custom.hpp"
#include "games/manufactoria/jobs.hpp"
#include "games/manufactoria/judging/definition.hpp"
#include "games/manufactoria/judging/tapes.hpp"
#include "games/manufactoria/setup.hpp"
#include "protocol/messages/manufactoria.hpp"

namespace tickhall::games::manufactoria {
namespace {

void restate_examples(Level& level, const Task& task, Robot& robot) {
  for (std::size_t index = 1; Example & example : level.examples) {
    const auto refuse = [&](std::string_view cause, const Message& reason) {
      throw BadText({.cause = cause, .reason = reason, .text = example.tape, .index = index});
    };
    if (!is_legal(task.domain, example.tape)) {
      refuse("illegal_example",
             messages::example_not_legal({.index = index, .tape = describe_tape(level, example.tape)}));
    }
    const Trial trial = robot.carry(example.tape);
    if (!passes(level, example.expected, trial)) {
      refuse("fails_example", messages::definer_wrong({.fault = message_of(level, Counterexample{example, trial})}));
    }
    example.expected = answer_in(level, trial).value_or(Expected{});
    if (const std::size_t length = example.expected.output.value_or("").size(); length > longest_shown_tape) {
      refuse("too_long",
             messages::example_output_too_long({.index = index, .count = length, .most = longest_shown_tape}));
    }
    ++index;
  }
}

Expected answer_on_short_tape(const Level& level, Robot& robot, const Tape& tape, std::int64_t budget,
                              std::int64_t& steps) {
  const Trial trial = robot.carry(tape);
  const std::optional<Expected> expected = answer_in(level, trial);
  if (!expected) {
    const Message ending = describe_ending(level, {}, trial);
    throw BadText({.cause = "never_ends",
                   .reason = messages::definer_endless({.tape = describe_tape(level, tape), .ending = ending}),
                   .text = tape});
  }
  steps += trial.steps;
  if (steps <= budget) return *expected;
  throw BadText({.cause = "too_slow",
                 .reason = messages::definer_too_slow({.most = budget, .tape = describe_tape(level, tape)}),
                 .text = tape,
                 .limit = static_cast<std::size_t>(budget)});
}

struct ListedAnswers {
  /// Up to this length the machine ends on every listed tape, within the budget.
  std::size_t longest = 0;
  std::unordered_map<Tape, Expected> by_tape;
};

ListedAnswers answers_on_listed_tapes(const Level& level, const Task& task, Robot& robot) {
  ListedAnswers answers{.longest = task.longest_tape};
  std::int64_t steps = 0;
  for (const Tape& tape : longer_tapes(task)) {
    const Trial trial = robot.carry(tape);
    const std::optional<Expected> expected = answer_in(level, trial);
    steps += trial.steps;
    if (!expected || steps > listed_tapes_budget) {
      answers.longest = tape.size() - 1;
      break;
    }
    answers.by_tape.emplace(tape, *expected);
  }
  return answers;
}

/// Which of the names an option holds, or the first if it is not given.
std::size_t chosen_option(const ReadOptions& options, std::string_view option,
                          std::span<const std::string_view> names) {
  const auto given = options.find(option);
  return given == options.end() ? 0 : choice_of(names, option, given->second, errors::bad_request);
}

}  // namespace

Level define(Level custom, const Machine& machine, Domain domain, bool rewrites, std::int64_t budget,
             const std::string& origin) {
  Definition& definition = custom.definition.emplace(Definition{.domain = domain, .rewrites = rewrites});
  const Task& task = custom.task.emplace(task_of(definition, custom.shows_numbers));
  Robot robot(machine);
  restate_examples(custom, task, robot);

  const ListedAnswers listed = answers_on_listed_tapes(custom, task, robot);
  std::int64_t steps = 0;
  definition.longest = listed.longest;
  definition.answers = digest_answers(task, listed.longest, [&](const Tape& tape) {
    return is_long(domain, tape) ? listed.by_tape.at(tape) : answer_on_short_tape(custom, robot, tape, budget, steps);
  });
  if (!rewrites) definition.automaton = digest_automaton(robot, domain);
  definition.machine = write_parts(machine);
  if (definition.automaton.empty()) definition.origin = origin.empty() ? digest_machine(definition.machine) : origin;
  return with_link(std::move(custom));
}

games::Level level_to_store(const Level& level) {
  games::Level stored{.setup = write_setup(level), .title = level.custom ? level.custom->name : ""};
  if (level.definition) {
    stored.records = records_of_defined(level);
    stored.secret = level.definition->machine;
  }
  return stored;
}

Level read_own_level(std::string_view code, const ReadOptions& options) {
  constexpr std::array<std::string_view, 2> kinds{"accept", "transform"};
  Level level = read_custom_link(code);
  if (options.contains("define")) {
    const auto domain = static_cast<Domain>(chosen_option(options, "domain", domain_names));
    return define(level, read_code(code, level).machine, domain, chosen_option(options, "define", kinds) == 1);
  }
  if (!level.definition) return level;
  try {
    const Definition& known = *level.definition;
    const Machine machine = read_code(code, level).machine;
    const Level again = define(level, machine, known.domain, known.rewrites, short_tapes_budget, known.origin);
    return is_same_level(again, level) ? again : level;
  } catch (const BadText&) {
    return level;  // A link need not hold a machine that can define it.
  }
}

}  // namespace tickhall::games::manufactoria
