#include "games/manufactoria/rules.hpp"

#include "games/manufactoria/codes/code.hpp"
#include "games/manufactoria/defining.hpp"
#include "games/manufactoria/machine_simulation.hpp"
#include "games/manufactoria/public_level.hpp"
#include "games/manufactoria/setup.hpp"
#include "games/manufactoria/solution_files.hpp"
#include "games/manufactoria/wire.hpp"

namespace tickhall::games::manufactoria {
namespace {

Refusal refusal_of_file(const BadText& bad) {
  return refusal_for(bad.fault().cause == "too_long" ? errors::too_large : errors::bad_file, bad.fault());
}

LevelFile read_levels(std::string_view file, const ReadOptions& options) {
  try {
    check_file_size(file);
    return {.levels = {level_to_store(read_own_level(file, options))}};
  } catch (const BadText& bad) {
    throw refusal_of_file(bad);
  }
}

std::string check_solutions(std::string_view file, const Variant* variant) {
  try {
    if (variant == nullptr) return write_reports(check_file(file, nullptr));
    const Level level = read_setup(Fields::parse(variant->setup), variant->secret.value_or(""));
    return write_reports(check_file(file, &level));
  } catch (const BadText& bad) {
    throw refusal_of_file(bad);
  }
}

bool refutes(std::string_view setup, const Seed& seed, std::string_view solution) {
  const Level level = read_setup(Fields::parse(setup));
  return !is_correct(judge(level, read_code(solution, level).machine, {.seed = seed}));
}

}  // namespace

Game game() {
  std::vector<Variant> variants;
  for (const Level& level : built_in_levels()) variants.push_back({level.id, write_setup(level)});
  return {.id = "manufactoria",
          .rules = latest_rules,
          .measures = {{{"parts", Best::low}, {"time", Best::low}}},
          .leaderboards = {"parts", "time"},
          .variants = std::move(variants),
          .start = start_machine_simulation,
          .race = std::nullopt,
          .spoilers = true,
          .read_levels = read_levels,
          .public_level = public_level,
          .solution_files = &solution_files(),
          .check_solutions = check_solutions,
          .refutes = refutes};
}

}  // namespace tickhall::games::manufactoria
