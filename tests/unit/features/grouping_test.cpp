#include "features/tournaments/grouping.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>
#include <string>

namespace tickhall::tournaments {
namespace {

using testing::ElementsAre;

/// Each group as its players' ids, run together.
std::vector<std::string> grouped(std::vector<FreeEntrant> free, std::size_t seats) {
  std::vector<std::string> all;
  for (const Group& group : group_entrants(std::move(free), seats)) {
    all.emplace_back();
    for (const FreeEntrant& entrant : group) all.back() += entrant.player.id;
  }
  return all;
}

TEST(Grouping, NeighboursInTheStandingsMeetUnlessTheyJustHave) {
  std::vector<FreeEntrant> free{{{"c"}, 100}, {{"a"}, 300}, {{"d"}, 0}, {{"b"}, 200}};
  EXPECT_THAT(grouped(free, 2), ElementsAre("ab", "cd"));
  free[1].matches = free[3].matches = {"first"};
  EXPECT_THAT(grouped(free, 2), ElementsAre("ac", "bd"));
  free[1].matches = {"second", "first"};
  free[0].matches = {"second"};
  EXPECT_THAT(grouped(free, 2), ElementsAre("ad", "bc"));
  EXPECT_THAT(grouped({free[0], free[1]}, 2), ElementsAre("ac")) << "a repeat is better than a wait";
}

TEST(Grouping, EverybodyGetsOneSeatInMatchesOfAboutOneSize) {
  std::vector<FreeEntrant> free{{{"0"}}};
  while (free.size() < 40) {
    free.push_back({{std::to_string(free.size())}});
    for (const std::size_t seats : {2U, 3U, 8U, 1000U}) {
      std::multiset<PlayerId> seated;
      std::set<std::size_t> sizes;
      for (const Group& group : group_entrants(free, seats)) {
        sizes.insert(group.size());
        for (const FreeEntrant& entrant : group) seated.insert(entrant.player.id);
      }
      for (const FreeEntrant& entrant : free) EXPECT_EQ(seated.count(entrant.player.id), 1);
      EXPECT_GE(*sizes.begin(), 2);
      EXPECT_LE(*sizes.rbegin(), std::min(*sizes.begin() + 1, std::max<std::size_t>(seats, 2 + (free.size() % 2))));
    }
  }
}

TEST(Grouping, AGroupGetsTheVariantThatItHasHadLeast) {
  EXPECT_EQ(variant_for({{.variants = {1, 0, 0}}, {.variants = {0, 1, 0}}}), 2);
}

}  // namespace
}  // namespace tickhall::tournaments
