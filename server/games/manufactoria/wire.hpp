#pragma once

// What clients are shown. protocol/games/manufactoria.schema.json names each shape, and each is returned as JSON text.

#include <array>
#include <string>
#include <vector>

#include "games/manufactoria/check.hpp"
#include "games/manufactoria/run.hpp"
#include "protocol/refusal.hpp"

namespace tickhall::games::manufactoria {

// By the values of their enums.
inline constexpr std::array<std::string_view, 3> source_names{"examples", "typed", "counterexample"};
inline constexpr std::array<std::string_view, 9> ending_names{
    "", "exit", "floor", "edge", "entry", "looped", "out_of_steps", "out_of_tape", "out_of_budget"};

std::string write_machine(const Level& level, const Assembly& assembly);
std::string write_trial(const Level& level, const std::optional<Expected>& expected, const Trial& trial);
std::string write_run(const Level& level, const Run& run, std::string_view phase, std::int64_t move_ticks);
std::string write_verdict(const Level& level, const Machine& machine, const Verdict& verdict);
std::string write_report(const Check& check);
std::string write_reports(const std::vector<Check>& checks);

/// With the fault as its details.
Refusal refusal_for(ErrorCode code, const Fault& fault);

}  // namespace tickhall::games::manufactoria
