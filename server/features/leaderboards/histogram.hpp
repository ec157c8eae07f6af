#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "features/leaderboards/ranking.hpp"
#include "storage/connection.hpp"

namespace tickhall::leaderboards {

/// How many players' bests lie from `from` to `to`, both included.
struct Bin {
  std::int64_t from = 0;
  std::int64_t to = 0;
  std::int64_t count = 0;

  bool operator==(const Bin&) const = default;
};

/// How many players have this value or a lower one.
using CountUpTo = std::function<std::int64_t(std::int64_t)>;

/// Up to twenty equal bins from the lowest value of any player on. The highest twentieth of the players go into the
/// last, which is wider for it, so that one far outlier cannot flatten the rest.
std::vector<Bin> make_bins(std::int64_t lowest, std::int64_t highest, const CountUpTo& players_up_to);

/// Of the leaderboard's first measure, over all time, of the accounts that it lists: no guests and no bots.
std::vector<Bin> read_histogram(storage::Connection& sql, const std::string& leaderboard);

/// The same of those whom the query's group lists.
std::vector<Bin> read_group_histogram(storage::Connection& sql, const Query& query);

}  // namespace tickhall::leaderboards
