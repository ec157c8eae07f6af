#include "games/manufactoria/check.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "games/manufactoria/code.hpp"
#include "games/manufactoria/code_file.hpp"
#include "games/manufactoria/numbers.hpp"

namespace tickhall::games::manufactoria {
namespace {

Check check_piece(const Pasted& pasted, std::string_view piece, const Level* level, std::int64_t& budget) {
  Check check{.line = pasted.place_of(piece).line};
  try {
    const Link link = split_link(pasted, piece);
    const std::optional<Level> named = read_level(pasted, link);
    if (!named && level == nullptr) {
      pasted.refuse(piece, {.cause = "no_level", .reason = "This has no \"?lvl=\", and no level was chosen for it."});
    }
    const Level& chosen = check.level.emplace(named ? *named : *level);
    const Machine& machine = check.assembly.emplace(read_machine(pasted, link, chosen)).machine;

    const std::int64_t allowed = std::min(budget, judge_budget);
    Verdict verdict = judge(chosen, machine, {}, allowed);
    budget -= verdict.steps;
    // A machine that was given less than its due has not been shown to be endless.
    const bool ran_out = verdict.counterexample && verdict.counterexample->trial.ending == Ending::out_of_budget;
    if (!ran_out || verdict.steps == judge_budget) check.verdict = std::move(verdict);
  } catch (const BadText& bad) {
    check.fault = bad.fault();
  }
  return check;
}

void check_limit(std::size_t count, std::size_t limit, std::string_view what) {
  if (count <= limit) return;
  throw BadText({.cause = "too_long",
                 .reason = fmt::format("A file may hold {} {} at most, and this one has {}.", limit, what, count),
                 .limit = limit});
}

std::string spelt(const Level& level, const Tape& tape) {
  if (tape.empty()) return "the empty tape";
  if (tape.size() > longest_shown_tape) return fmt::format("a tape of {} symbols", tape.size());
  return level.shows_numbers && is_word(tape) ? fmt::format("{} ({})", tape, decimal(tape)) : tape;
}

std::string what_happened(const Level& level, const Expected& expected, const Trial& trial) {
  switch (trial.ending) {
    case Ending::exit:
      return expected.output ? "left with " + spelt(level, trial.tape) : "reached the exit";
    case Ending::floor:
      return fmt::format("stopped on bare floor at {}:{}", trial.cell.x, trial.cell.y);
    case Ending::edge:
      return fmt::format("fell off the edge at {}:{}", trial.cell.x, trial.cell.y);
    case Ending::entry:
      return "came back to the entry";
    case Ending::looped:
      return fmt::format("looped for ever through {}:{}", trial.cell.x, trial.cell.y);
    case Ending::out_of_steps:
      return fmt::format("ran out of its {} steps", most_steps);
    case Ending::out_of_tape:
      return fmt::format("ran out of tape, which holds {} symbols", most_symbols);
    default:
      return fmt::format("ran out of the {} steps that all tapes have together", judge_budget);
  }
}

std::string message_of(const Level& level, const Counterexample& counterexample) {
  const auto& [tape, expected] = counterexample.example;
  std::string wanted = expected.accept ? "be accepted" : "be rejected";
  if (expected.output) wanted = "leave with " + spelt(level, *expected.output);
  return fmt::format("On {} the robot should {}, but it {}.", spelt(level, tape), wanted,
                     what_happened(level, expected, counterexample.trial));
}

}  // namespace

Check check_code(std::string_view text, const Level* level) {
  const Pasted pasted(text);
  std::int64_t budget = judge_budget;
  return check_piece(pasted, pasted.text(), level, budget);
}

void check_file_size(std::string_view text) {
  check_limit(text.size(), largest_file_mebibytes * 1024 * 1024, "bytes");
}

std::vector<Check> check_file(std::string_view text, const Level* level, std::int64_t budget) {
  check_file_size(text);
  if (text.find('\0') != std::string_view::npos) {
    throw BadText({.cause = "no_code", .reason = "This is UTF-16, or not text at all. Save the codes as UTF-8."});
  }
  const Pasted pasted(text);
  const std::vector<std::string_view> pieces = find_codes(pasted);
  if (pieces.empty()) throw BadText({.cause = "no_code", .reason = "This holds no share code."});
  check_limit(pieces.size(), most_codes, "codes");

  std::vector<Check> checks;
  checks.reserve(pieces.size());
  for (const std::string_view piece : pieces) checks.push_back(check_piece(pasted, piece, level, budget));
  return checks;
}

std::string_view name_of(const Check& check) {
  if (check.verdict) return name_of(*check.verdict);
  return check.fault ? "invalid" : "skipped";
}

std::string message_of(const Check& check) {
  if (check.fault) return message_of(*check.fault);
  if (!check.verdict || !check.level || !check.assembly) {
    return "The codes before it used up the steps that one file is given. Check it again in a smaller file.";
  }
  if (check.verdict->counterexample) return message_of(*check.level, *check.verdict->counterexample);
  return fmt::format("Parts {}, time {}.", part_count(check.assembly->machine), check.verdict->time);
}

std::string message_of(const Warning& warning) {
  constexpr std::array<std::string_view, 4> causes{"it is off the board", "it is on the entry", "it is on the exit",
                                                   "a later part is on its cell"};
  const Part& part = warning.part;
  return fmt::format("Dropped {}{}:{}: {}.", part.letter, part.cell.x, part.cell.y,
                     causes.at(static_cast<std::size_t>(warning.cause)));
}

}  // namespace tickhall::games::manufactoria
