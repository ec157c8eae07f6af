#include "features/leaderboards/histogram.hpp"

#include <gtest/gtest.h>

#include <map>

namespace tickhall::leaderboards {
namespace {

using Bins = std::vector<Bin>;

Bins bins_of(const std::map<std::int64_t, std::int64_t>& players_by_value) {
  return make_bins(players_by_value.begin()->first, players_by_value.rbegin()->first, [&](std::int64_t most) {
    std::int64_t count = 0;
    for (const auto& [value, players] : players_by_value) count += value <= most ? players : 0;
    return count;
  });
}

TEST(Histogram, GivesEachValueABinWhenThereAreFew) {
  EXPECT_EQ(bins_of({{7, 1}}), (Bins{{7, 7, 1}}));
  EXPECT_EQ(bins_of({{3, 2}, {5, 1}}), (Bins{{3, 3, 2}, {4, 4, 0}, {5, 5, 1}}));
}

TEST(Histogram, HasTwentyBinsAtMost) {
  const Bins bins = bins_of({{100, 1}, {299, 1}});
  ASSERT_EQ(bins.size(), 20);
  EXPECT_EQ(bins.front(), (Bin{100, 109, 1}));
  EXPECT_EQ(bins.back(), (Bin{290, 299, 1}));
}

TEST(Histogram, PutsFarOutliersInTheLastBin) {
  EXPECT_EQ(bins_of({{3, 10}, {4, 9}, {9000, 1}}), (Bins{{3, 3, 10}, {4, 9000, 10}}));
}

}  // namespace
}  // namespace tickhall::leaderboards
