#include "games/manufactoria/check.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "games/files/zip.hpp"
#include "games/manufactoria/codes/code.hpp"
#include "games/manufactoria/codes/code_file.hpp"
#include "games/manufactoria/numbers.hpp"
#include "protocol/messages/manufactoria.hpp"

namespace tickhall::games::manufactoria {
namespace {

Check check_piece(const Pasted& pasted, std::string_view piece, const Level* level, std::int64_t& budget) {
  Check check{.line = pasted.place_of(piece).line};
  try {
    const Link link = split_link(pasted, piece);
    const std::optional<Level> named = read_level(pasted, link);
    if (!named && level == nullptr) {
      pasted.refuse(piece, {.cause = "no_level", .reason = messages::code_has_no_level()});
    }
    // Only the chosen level can have its defining machine.
    const bool is_chosen = !named || (level != nullptr && is_same_level(*named, *level));
    const Level& chosen = check.level.emplace(is_chosen ? *level : *named);
    const Machine& machine = check.assembly.emplace(read_machine(pasted, link, chosen)).machine;

    const std::int64_t allowed = std::min(budget, judge_budget);
    Verdict verdict = judge(chosen, machine, {.budget = allowed});
    budget -= verdict.steps;
    // A machine that used up less than the judge's whole budget has not been shown to be endless.
    const bool ran_out = verdict.counterexample ? verdict.counterexample->trial.ending == Ending::out_of_budget
                                                : verdict.other_digest && verdict.steps == allowed;
    if (!ran_out || verdict.steps == judge_budget) check.verdict = std::move(verdict);
  } catch (const BadText& bad) {
    check.fault = bad.fault();
  }
  return check;
}

void check_limit(std::size_t count, std::size_t limit, const Message& what) {
  if (count <= limit) return;
  throw BadText({.cause = "too_long",
                 .reason = messages::code_file_too_large({.most = limit, .unit = what, .count = count}),
                 .limit = limit});
}

}  // namespace

MessageValue describe_tape(const Level& level, const Tape& tape) {
  if (tape.empty()) return messages::empty_tape();
  if (tape.size() > longest_shown_tape) return messages::long_tape({.count = tape.size()});
  return level.shows_numbers && is_word(tape) ? fmt::format("{} ({})", tape, decimal(tape)) : tape;
}

Message describe_ending(const Level& level, const Expected& expected, const Trial& trial) {
  switch (trial.ending) {
    case Ending::exit:
      return expected.output ? messages::ended_with({.tape = describe_tape(level, trial.tape)})
                             : messages::ended_at_exit();
    case Ending::floor:
      return messages::ended_on_floor({.x = trial.cell.x, .y = trial.cell.y});
    case Ending::edge:
      return messages::ended_off_edge({.x = trial.cell.x, .y = trial.cell.y});
    case Ending::entry:
      return messages::ended_at_entry();
    case Ending::looped:
      return messages::ended_in_loop({.x = trial.cell.x, .y = trial.cell.y});
    case Ending::out_of_steps:
      return messages::ended_out_of_steps({.most = most_steps});
    case Ending::out_of_tape:
      return messages::ended_out_of_tape({.most = most_symbols});
    default:
      return messages::ended_out_of_budget({.most = judge_budget});
  }
}

Message message_of(const Level& level, const Counterexample& counterexample) {
  const auto& [tape, expected] = counterexample.example;
  Message wanted = expected.accept ? messages::should_accept() : messages::should_reject();
  if (expected.output) wanted = messages::should_leave_with({.tape = describe_tape(level, *expected.output)});
  return messages::machine_wrong({.tape = describe_tape(level, tape),
                                  .expected = wanted,
                                  .ending = describe_ending(level, expected, counterexample.trial)});
}

Check check_code(std::string_view text, const Level* level) {
  const Pasted pasted(text);
  std::int64_t budget = judge_budget;
  return check_piece(pasted, pasted.text(), level, budget);
}

void check_file_size(std::string_view text) {
  check_limit(text.size(), largest_file_mebibytes * 1024 * 1024, messages::unit_bytes());
}

std::vector<Check> check_file(std::string_view text, const Level* level, std::int64_t budget) {
  check_file_size(text);
  const std::string unpacked = text_of_file(text);
  if (is_zip(text)) check_file_size(unpacked);
  const Pasted pasted(unpacked);
  const std::vector<std::string_view> pieces = find_codes(pasted);
  if (pieces.empty()) throw BadText({.cause = "no_code", .reason = messages::no_share_code()});
  check_limit(pieces.size(), most_codes, messages::unit_codes());

  std::vector<Check> checks;
  checks.reserve(pieces.size());
  for (const std::string_view piece : pieces) checks.push_back(check_piece(pasted, piece, level, budget));
  return checks;
}

std::string_view name_of(const Check& check) {
  if (check.verdict) return name_of(*check.verdict);
  return check.fault ? "invalid" : "skipped";
}

Message message_of(const Check& check) {
  if (check.fault) return message_of(*check.fault);
  if (!check.verdict) return messages::code_skipped();
  if (check.verdict->counterexample) return message_of(*check.level, *check.verdict->counterexample);
  if (check.verdict->other_digest) return messages::machine_of_other_task();
  const std::int64_t parts = part_count(check.assembly->machine);
  if (check.verdict->proven) return messages::machine_proven({.parts = parts, .time = check.verdict->time});
  return messages::machine_correct({.parts = parts, .time = check.verdict->time});
}

std::string message_of(const Warning& warning) {
  constexpr std::array<std::string_view, 4> causes{"it is off the board", "it is on the entry", "it is on the exit",
                                                   "a later part is on its cell"};
  const Part& part = warning.part;
  return fmt::format("Dropped {}{}:{}: {}.", part.letter, part.cell.x, part.cell.y,
                     causes.at(static_cast<std::size_t>(warning.cause)));
}

}  // namespace tickhall::games::manufactoria
