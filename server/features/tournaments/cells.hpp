#pragma once

#include <cstdint>
#include <nlohmann/json_fwd.hpp>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "features/tournaments/table.hpp"

namespace tickhall::tournaments {

/// What one entrant has done on one variant.
struct Cell {
  /// A result counts.
  bool solved = false;
  std::int64_t tries = 0;
  /// The best that counts, or else the last with a move in it.
  MatchId match;
  Measures measures;
  /// Why that match does not count, if it has measures.
  std::string unranked;
  bool late = false;
  /// The newest try that is unfinished.
  MatchId running;
};

std::string_view state_of(const Cell& cell);

void to_json(nlohmann::json& json, const Cell& cell);

/// For each of these entrants, one for each variant.
std::vector<std::vector<Cell>> cells_of(storage::Connection& sql, const Tournament& tournament,
                                        std::span<const Standing> entrants);

}  // namespace tickhall::tournaments
