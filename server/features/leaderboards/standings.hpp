#pragma once

// The table `solves` has what each level is worth to each player who solved it, and their sums are one more leaderboard
// in `bests`. A result only marks its row as stale. The points are worked out afterwards in small steps, since a new
// record changes those of everybody who has solved its level.

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "features/leaderboards/ranking.hpp"
#include "games/game.hpp"

namespace tickhall::leaderboards {

/// Puzzles have, in which less is better in both measures.
bool has_standings(const games::Game& game);

/// Of a result that leads a leaderboard. Each level and each day has a first one, which is no news until it has beaten
/// somebody.
bool is_news(const games::Game& game, std::string_view variant, std::int64_t first_key, bool has_runner_up);

/// Selects the first result that is listed on the leaderboard of `own`, a row of `bests`.
inline constexpr std::string_view select_leader = R"(
    SELECT result_id FROM bests WHERE leaderboard = own.leaderboard AND period = 'all' AND standing = 'account'
    ORDER BY first_key, second_key, result_id LIMIT 1)";

/// The name of the leaderboard that holds them.
std::string standings_key(std::string_view game);

/// A player has solved a level with this solo result, or their bests on it have changed.
void note_solve(storage::Connection& sql, const PlayerId& player, const games::Game& game, std::string_view records,
                std::int64_t result);

void pass_on_solves(storage::Connection& sql, const PlayerId& guest, const PlayerId& account);

/// Which work on the standings. That which is `fresh` leaves out the rest of a level that has too many solvers for one
/// step.
enum class Scoring : std::uint8_t { fresh, all };

bool has_levels_to_score(storage::Connection& sql, Scoring which);

/// A Step. It adds to `changed` the game whose standings it has changed.
bool score_a_level(storage::Connection& sql, Scoring which, std::set<std::string>& changed);

/// The query's leaderboard and period are not read. Each entry's measures are `points` and `solved`, and it has no
/// match.
Page read_standings(storage::Connection& sql, std::string_view game, Query query);

std::optional<Entry> standings_entry_of(storage::Connection& sql, std::string_view game, const PlayerId& player);

}  // namespace tickhall::leaderboards
