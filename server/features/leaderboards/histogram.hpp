#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "storage/connection.hpp"

namespace tickhall::leaderboards {

/// How many players' bests lie from `from` to `to`, both included.
struct Bin {
  std::int64_t from = 0;
  std::int64_t to = 0;
  std::int64_t count = 0;

  bool operator==(const Bin&) const = default;
};

/// Up to twenty equal bins over the number of players at each value. The highest twentieth of the players go into the
/// last, which is wider for it, so that one far outlier cannot flatten the rest.
std::vector<Bin> make_bins(const std::map<std::int64_t, std::int64_t>& players_by_value);

/// Of the leaderboard's first measure, over all time, of the accounts that it lists: no guests and no bots.
std::vector<Bin> read_histogram(storage::Connection& sql, const std::string& leaderboard);

}  // namespace tickhall::leaderboards
