#include "features/leaderboards/histogram.hpp"

#include <gtest/gtest.h>

namespace tickhall::leaderboards {
namespace {

using Bins = std::vector<Bin>;

TEST(Histogram, GivesEachValueABinWhenThereAreFew) {
  EXPECT_EQ(make_bins({}), Bins{});
  EXPECT_EQ(make_bins({{7, 1}}), (Bins{{7, 7, 1}}));
  EXPECT_EQ(make_bins({{3, 2}, {5, 1}}), (Bins{{3, 3, 2}, {4, 4, 0}, {5, 5, 1}}));
}

TEST(Histogram, HasTwentyBinsAtMost) {
  const Bins bins = make_bins({{100, 1}, {299, 1}});
  ASSERT_EQ(bins.size(), 20);
  EXPECT_EQ(bins.front(), (Bin{100, 109, 1}));
  EXPECT_EQ(bins.back(), (Bin{290, 299, 1}));
}

TEST(Histogram, PutsFarOutliersInTheLastBin) {
  EXPECT_EQ(make_bins({{3, 10}, {4, 9}, {9000, 1}}), (Bins{{3, 3, 10}, {4, 9000, 10}}));
}

}  // namespace
}  // namespace tickhall::leaderboards
