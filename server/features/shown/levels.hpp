#pragma once

// What a player has been shown of a level. An account and its bots share one row.

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "features/library/solutions.hpp"
#include "games/game.hpp"
#include "storage/connection.hpp"

namespace tickhall::shown {

using library::SolutionKey;

/// The measures of some solutions of one level.
using Solutions = std::vector<Measures>;

/// For each leaderboard, the best solution that was shown. Empty if none was.
using ToBeat = std::map<std::string, Measures, std::less<>>;

struct ShownLevel {
  /// As games::Hints counts them, over all matches.
  std::int64_t hints = 0;
  ToBeat to_beat;
};

/// Of a row of `shown_levels`.
ShownLevel read_level(const storage::Row& row);

ShownLevel shown_level(storage::Connection& sql, const SolutionKey& key);

/// What would be left to beat after these solutions too.
ToBeat with_solutions(const games::Game& game, ToBeat to_beat, const Solutions& solutions);

/// The leaderboards on which these measures do not beat what was shown.
std::vector<std::string_view> closed_leaderboards(const games::Game& game, const ToBeat& to_beat,
                                                  const Measures& measures);

void note_solutions(storage::Connection& sql, const SolutionKey& key, const Solutions& solutions, Moment now);

/// Adds to the count, and notes their solution once they are more than are free.
void note_hints(storage::Connection& sql, const SolutionKey& key, std::int64_t count, const Measures& solution,
                Moment now);

/// Moves some of a guest's rows to the account. True if it found any.
bool pass_on_levels(storage::Connection& sql, const PlayerId& guest, const PlayerId& account);

}  // namespace tickhall::shown
