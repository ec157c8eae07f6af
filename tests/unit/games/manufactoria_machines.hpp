#pragma once

#include <fmt/core.h>

#include <string>

#include "games/manufactoria/check.hpp"
#include "games/manufactoria/codes/code.hpp"

namespace tickhall::games::manufactoria {

/// Tests run in the repository's root.
inline constexpr const char* solutions_file = "tests/unit/games/manufactoria_solutions.txt";

inline constexpr const char* straight_down = "c12:6f3;c12:7f3;c12:8f3;";
/// For the smallest board. It hands the robot back and forth between two conveyors.
inline constexpr const char* shuttle = "c12:6f3;c12:7f1;";

inline const Level& level_of(std::string_view name) {
  const Level* level = find_level(name);
  if (level == nullptr) throw std::runtime_error("No such level");
  return *level;
}

inline Machine machine_of(std::string_view code, std::string_view level) {
  return read_code(code, level_of(level)).machine;
}

/// "cause line:column" of the BadText that `read` throws, or "accepted".
template <typename Read>
std::string fault_of(const Read& read) {
  try {
    read();
    return "accepted";
  } catch (const BadText& bad) {
    const Fault& fault = bad.fault();
    if (!fault.place) return std::string(fault.cause);
    return fmt::format("{} {}:{}", fault.cause, fault.place->line, fault.place->column);
  }
}

}  // namespace tickhall::games::manufactoria
