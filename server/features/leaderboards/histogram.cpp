#include "features/leaderboards/histogram.hpp"

#include <algorithm>

namespace tickhall::leaderboards {
namespace {

constexpr std::int64_t most_bins = 20;

std::int64_t highest_but_for_outliers(const std::map<std::int64_t, std::int64_t>& players_by_value) {
  std::int64_t outliers = 0;
  for (const auto& [value, players] : players_by_value) outliers += players;
  outliers /= most_bins;
  auto highest = players_by_value.rbegin();
  for (; highest->second <= outliers; ++highest) outliers -= highest->second;
  return highest->first;
}

}  // namespace

std::vector<Bin> make_bins(const std::map<std::int64_t, std::int64_t>& players_by_value) {
  if (players_by_value.empty()) return {};
  const std::int64_t lowest = players_by_value.begin()->first;
  const std::int64_t highest = highest_but_for_outliers(players_by_value);
  const std::int64_t width = ((highest - lowest) / most_bins) + 1;

  std::vector<Bin> bins;
  for (std::int64_t from = lowest; from <= highest; from += width) bins.push_back({from, from + width - 1});
  for (const auto& [value, players] : players_by_value) {
    Bin& bin = bins[std::min(static_cast<std::size_t>((value - lowest) / width), bins.size() - 1)];
    bin.count += players;
    bin.to = std::max(bin.to, value);
  }
  return bins;
}

std::vector<Bin> read_histogram(storage::Connection& sql, const std::string& leaderboard) {
  std::map<std::int64_t, std::int64_t> players_by_value;
  // No measure is negative, so the key's sign only says which way is better.
  for (const storage::Row& row : sql.run(
           R"(SELECT abs(first_key) AS measure, sum(players) AS players FROM tallies
              WHERE leaderboard = $1 AND period = 'all' AND standing = 'account' GROUP BY first_key)",
           {leaderboard})) {
    players_by_value[row.integer("measure")] = row.integer("players");
  }
  return make_bins(players_by_value);
}

}  // namespace tickhall::leaderboards
