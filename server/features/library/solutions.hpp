#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "games/game.hpp"
#include "protocol/types.hpp"
#include "storage/connection.hpp"

namespace tickhall::library {

/// One player's play of one level, which is named by games::records_of().
struct SolutionKey {
  std::string_view player;
  std::string_view game;
  std::string_view records;
};

struct Solution {
  std::string code;
  Measures measures;
  MatchId match;
};

/// A solution that the player has given before keeps its first result.
void add_solution(storage::Connection& sql, const SolutionKey& key, const std::string& code, std::int64_t result);

/// The newest first, and 100 at most, among which are always the player's bests.
std::vector<Solution> solutions_of(storage::Connection& sql, const SolutionKey& key);

/// For each of these rows of `results`, the solution that it was the first to give, or else nothing.
std::vector<std::string> codes_of_results(storage::Connection& sql, std::span<const std::int64_t> results);

bool has_solved(storage::Connection& sql, const SolutionKey& key);

/// The same for each of many levels.
std::vector<bool> solved_among(storage::Connection& sql, std::string_view player, std::string_view game,
                               std::span<const games::Variant> levels);

}  // namespace tickhall::library
