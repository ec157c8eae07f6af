#include "games/manufactoria/judging/definition.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "games/manufactoria/judging/automaton.hpp"
#include "games/manufactoria/judging/shapes.hpp"
#include "games/manufactoria/judging/tapes.hpp"
#include "games/manufactoria/numbers.hpp"
#include "support/crypto.hpp"

namespace tickhall::games::manufactoria {
namespace {

std::string short_digest(std::string_view text) {
  return digest(text).substr(0, task_digest_digits);
}

}  // namespace

Task task_of(const Definition& definition, bool shows_numbers) {
  return {.domain = definition.domain,
          .numeric = shows_numbers && definition.rewrites,
          .shaped_of_a_length = 12,
          .shape = definition.domain == Domain::pair ? shapes::pair_of_any_shape : shapes::word_of_any_shape};
}

std::optional<Expected> answer_in(const Level& level, const Trial& trial) {
  if (is_endless(trial.ending)) return std::nullopt;
  const bool accept = trial.ending == Ending::exit;
  if (!accept || !level.definition->rewrites) return Expected{.accept = accept};
  return Expected{.accept = true, .output = level.shows_numbers ? Tape(trimmed(trial.tape)) : trial.tape};
}

std::string digest_answers(const Task& task, std::size_t longest,
                           const std::function<std::optional<Expected>(const Tape&)>& answer_on) {
  constexpr std::size_t most_held = std::size_t{64} * 1024;
  std::string answers;
  const auto add = [&](const Tape& tape) {
    const std::optional<Expected> expected = answer_on(tape);
    if (expected) answers += outcome_text(*expected) + '|';
    if (answers.size() > most_held) answers = digest(answers);
    return expected.has_value();
  };
  for (std::size_t symbols = 0; symbols <= exhaustive_symbols; ++symbols) {
    if (!std::ranges::all_of(every_tape(task.domain, symbols), add)) return "";
  }
  for (const Tape& tape : longer_tapes(task)) {
    if (tape.size() <= longest && !add(tape)) return "";
  }
  return short_digest(answers);
}

std::string digest_automaton(const Robot& robot, Domain domain) {
  const std::optional<Automaton> automaton = automaton_of(robot, domain);
  if (!automaton || std::ranges::count(*automaton, Fate::endless, &AutomatonState::fate) > 0) return "";
  return short_digest(write_automaton(*automaton));
}

std::string digest_machine(std::string_view parts) {
  return short_digest(parts);
}

std::string fingerprint_of_defined(const Level& level) {
  const Definition& definition = *level.definition;
  // A long example may tell apart two tasks that agree on all the tapes of the digest.
  std::set<std::string> long_examples;
  for (const Example& example : level.examples) {
    if (is_long(definition.domain, example.tape)) long_examples.insert(test_text(example));
  }
  return digest(fmt::format("{};{};{};{};{};{}", level.side, level.parts, name_of(definition.domain),
                            level.shows_numbers && definition.rewrites, definition.answers,
                            fmt::join(long_examples, "|")));
}

std::string records_of_defined(const Level& level) {
  const Definition& definition = *level.definition;
  return "task-" + short_digest(fingerprint_of_defined(level) + definition.automaton + definition.origin);
}

}  // namespace tickhall::games::manufactoria
