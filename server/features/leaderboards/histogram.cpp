#include "features/leaderboards/histogram.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>

#include "features/leaderboards/group_bests.hpp"
#include "features/leaderboards/rank_counts.hpp"

namespace tickhall::leaderboards {

std::vector<Bin> make_bins(std::int64_t lowest, std::int64_t highest, const CountUpTo& players_up_to) {
  constexpr std::int64_t most_bins = 20;
  const std::int64_t players = players_up_to(highest);
  std::int64_t usual = highest;
  // The least value with no more than the outliers above it.
  for (std::int64_t least = lowest; least < usual;) {
    const std::int64_t middle = least + ((usual - least) / 2);
    if (players_up_to(middle) < players - (players / most_bins)) {
      least = middle + 1;
    } else {
      usual = middle;
    }
  }
  const std::int64_t width = ((usual - lowest) / most_bins) + 1;

  std::vector<Bin> bins;
  std::int64_t counted = 0;
  for (std::int64_t from = lowest; from <= usual; from += width) {
    const std::int64_t to = from + width > usual ? std::max(highest, from + width - 1) : from + width - 1;
    bins.push_back({from, to, players_up_to(to) - counted});
    counted += bins.back().count;
  }
  return bins;
}

std::vector<Bin> read_histogram(storage::Connection& sql, const std::string& leaderboard) {
  const storage::Row keys = sql.row(R"(SELECT (SELECT min(first_key) FROM bests
                         WHERE leaderboard = $1 AND period = 'all' AND standing = 'account') AS best,
                        (SELECT max(first_key) FROM bests
                         WHERE leaderboard = $1 AND period = 'all' AND standing = 'account') AS worst)",
                                    {leaderboard});
  if (keys.is_null("best")) return {};
  const std::int64_t best = keys.integer("best");
  const std::int64_t worst = keys.integer("worst");
  const auto below = [&](std::int64_t key) {
    return count_better(sql, {leaderboard, "all", "account"}, {key, std::numeric_limits<std::int64_t>::min()});
  };
  // No measure is negative, so the key's sign only says which way is better.
  if (best >= 0) return make_bins(best, worst, [&](std::int64_t value) { return below(value + 1); });
  const std::int64_t players = below(worst + 1);
  return make_bins(-worst, -best, [&](std::int64_t value) { return players - below(-value); });
}

std::vector<Bin> read_group_histogram(storage::Connection& sql, const Query& query) {
  std::vector<std::int64_t> values;
  for (const GroupBest& best : group_bests(sql, query)) values.push_back(std::abs(best.position.key[0]));
  if (values.empty()) return {};
  std::ranges::sort(values);
  return make_bins(values.front(), values.back(),
                   [&](std::int64_t value) { return std::ranges::upper_bound(values, value) - values.begin(); });
}

}  // namespace tickhall::leaderboards
