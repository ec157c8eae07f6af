#include "games/manufactoria/level.hpp"

#include <algorithm>

#include "games/manufactoria/numbers.hpp"
#include "protocol/messages/manufactoria.hpp"
#include "protocol/refusal.hpp"

namespace tickhall::games::manufactoria {

const Level* find_level(std::string_view name) {
  for (const Level& level : built_in_levels()) {
    if (name == level.id || (level.number != 0 && name == std::to_string(level.number))) return &level;
  }
  return nullptr;
}

std::optional<Domain> domain_named(std::string_view name) {
  const auto* const found = std::ranges::find(domain_names, name);
  return found == domain_names.end() ? std::nullopt : std::optional(static_cast<Domain>(found - domain_names.begin()));
}

MessageValue title_of(const Level& level) {
  if (level.custom) return messages::custom_level({.title = level.custom->name});
  return level.id;
}

bool is_same_level(const Level& one, const Level& other) {
  return one.custom && other.custom ? one.custom->text == other.custom->text : one.id == other.id;
}

bool is_legal(Domain domain, std::string_view tape) {
  switch (domain) {
    case Domain::any:
      return is_word(tape);
    case Domain::nonempty:
      return is_word(tape) && !tape.empty();
    case Domain::positive:
      return is_word(tape) && !trimmed(tape).empty();
    case Domain::even:
      return is_word(tape) && tape.size() % 2 == 0;
    case Domain::pair:
      return is_pair(tape);
  }
  return false;
}

Expected answer(const Task& task, const Tape& tape) {
  if (task.accepts != nullptr) return {.accept = task.accepts(tape)};
  return {.accept = true, .output = task.rewrites(tape)};
}

std::string outcome_text(const Expected& expected) {
  return expected.output.value_or(expected.accept ? "*" : "x");
}

std::optional<Expected> expected_of(const Level& level, const Tape& tape) {
  if (level.task && !level.definition && is_legal(level.task->domain, tape)) return answer(*level.task, tape);
  const auto listed = std::ranges::find(level.examples, tape, &Example::tape);
  if (listed == level.examples.end()) return std::nullopt;
  return listed->expected;
}

bool passes(const Level& level, const Expected& expected, const Trial& trial) {
  if (is_endless(trial.ending) || expected.accept != (trial.ending == Ending::exit)) return false;
  if (!expected.output) return true;
  if (level.task && level.task->numeric) return trimmed(trial.tape) == trimmed(*expected.output);
  return trial.tape == *expected.output;
}

}  // namespace tickhall::games::manufactoria
