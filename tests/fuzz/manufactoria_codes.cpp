// Pasted text: as one share code, as a custom level's link, as what defines a level, and as a file of codes.

#include "fuzz/restoring.hpp"
#include "fuzz/target.hpp"
#include "games/manufactoria/codes/code.hpp"
#include "games/manufactoria/defining.hpp"
#include "games/manufactoria/judging/automaton.hpp"
#include "games/manufactoria/setup.hpp"
#include "games/manufactoria/solution_files.hpp"
#include "games/manufactoria/wire.hpp"

namespace tickhall::fuzz {
namespace {

using namespace games::manufactoria;

/// Enough for the judge to meet each machine. The time belongs to the parsers.
constexpr std::int64_t judged_steps = 200;

/// As the game's callers do, this turns its own exception into a Refusal.
template <typename Read>
auto unless_bad(const Read& read) {
  return unless_refused([&] {
    try {
      return read();
    } catch (const BadText& bad) {
      throw refusal_for(errors::bad_file, bad.fault());
    }
  });
}

void check_round_trip(const Level& level, const Machine& machine) {
  const std::string code = write_code(level, machine);
  const Assembly again = read_code(code, level);
  require(again.machine == machine && again.dropped == 0, "a machine's code gives that machine");
}

void check_custom(const Level& level) {
  const std::string setup = write_setup(level);
  require_json(setup);
  require(write_setup(read_setup(Fields::parse(setup))) == setup, "a custom level's setup gives that level");
  check_round_trip(level, {.side = level.side});
}

/// The length picks the kind of task. Defining is slow, so most lengths pick none.
void check_defining(const Level& level, std::string_view code) {
  constexpr std::int64_t budget = 1'000'000;
  const std::size_t kind = code.size() % 32;
  if (kind >= 2 * domain_names.size()) return;
  const auto defined = unless_bad([&] {
    return define(level, read_code(code, level).machine, static_cast<Domain>(kind / 2), kind % 2 == 1, budget);
  });
  if (!defined) return;
  require(is_same_level(read_custom_link(write_code(*defined, {.side = defined->side})), *defined),
          "a defined level's link gives that level");
}

/// An automaton is what proves a machine right on a level that another defines.
void check_automata(const Machine& machine) {
  Robot robot(machine);
  const Robot bare_floor(Machine{.side = machine.side});
  for (const Domain domain : {Domain::any, Domain::nonempty, Domain::positive, Domain::even, Domain::pair}) {
    const std::optional<Automaton> automaton = automaton_of(robot, domain);
    const std::optional<Automaton> rejecting = automaton_of(bare_floor, domain);
    const std::optional<Tape> tape = automaton && rejecting ? first_difference(*automaton, *rejecting) : std::nullopt;
    if (!tape) continue;
    const Ending ending = robot.carry(*tape).ending;
    require(is_legal(domain, *tape) && (ending == Ending::exit || is_endless(ending)),
            "automata differ as machines do");
  }
}

}  // namespace

void try_input(std::string_view input) {
  static const Level open_level = read_custom_link("?ctm=;;:*;15;3;0;");

  if (const auto assembly = unless_bad([&] { return read_code(input, open_level); })) {
    require_json(write_machine(open_level, *assembly));
    check_round_trip(open_level, assembly->machine);
    check_automata(assembly->machine);
  }
  if (const auto level = unless_bad([&] { return read_custom_link(input); })) {
    check_custom(*level);
    check_defining(*level, input);
  }
  check_restoring(solution_files(), input, {});

  const auto checks = unless_bad([&] { return check_file(input, &open_level, judged_steps); });
  if (!checks) return;
  require_json(write_reports(*checks));
  for (const Check& check : *checks) {
    if (check.assembly) check_round_trip(*check.level, check.assembly->machine);
  }
}

}  // namespace tickhall::fuzz
