#pragma once

// A tournament's standings. They are worked out from the results and players as these are now, so in `best` a strike or
// a ban has nothing to correct.

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "features/tournaments/tournament.hpp"
#include "support/allowance.hpp"

namespace tickhall::tournaments {

/// Lower is better.
using Key = std::array<std::int64_t, 2>;

struct BestTry {
  /// Its position in the tournament.
  std::size_t variant = 0;
  Key key{};
  MatchId match;
};

struct Standing {
  Player player;
  Moment entered_at;
  std::vector<BestTry> bests;
  std::int64_t points = 0;
  /// In `rounds`: the matches that count.
  std::int64_t played = 0;
  /// Null without a result that counts.
  std::optional<Key> key;
  /// The id of the newest result that counts. Of equals, whoever was sooner is listed first.
  std::int64_t reached = 0;
};

struct Table {
  /// By their keys. Those without one come last, the newest first.
  std::vector<Standing> entrants;
  /// In `best`: of each variant, the lowest of each part of the bests' keys.
  std::vector<Key> records;
};

Table read_table(storage::Connection& sql, const Tournament& tournament);

/// As it is now, though the table may be older. Null for a player who is not in the standings.
std::optional<Standing> read_standing(storage::Connection& sql, const Tournament& tournament, const Table& table,
                                      const PlayerId& player);

/// Equals share one. Null without a key.
std::optional<std::int64_t> rank_in(const Table& table, const Standing& entrant);

/// Shares a large table among all who ask for it at about the same time. For any thread.
class TableCache {
 public:
  std::shared_ptr<const Table> recent(storage::Connection& sql, const Tournament& tournament);
  std::shared_ptr<const Table> fresh(storage::Connection& sql, const Tournament& tournament);

 private:
  struct Kept {
    std::mutex mutex;
    std::shared_ptr<const Table> table;
    Clock::time_point read_at;
  };

  std::shared_ptr<const Table> read_since(storage::Connection& sql, const Tournament& tournament,
                                          Clock::time_point since);

  std::mutex mutex_;
  std::map<TournamentId, std::shared_ptr<Kept>> kept_;
};

}  // namespace tickhall::tournaments
