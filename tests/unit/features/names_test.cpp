#include "features/accounts/names.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "protocol/refusal.hpp"

namespace tickhall::accounts {
namespace {

using Pairs = std::vector<std::pair<std::string, std::string>>;

bool clash(const std::string& one, const std::string& other) {
  const auto others = name_keys(other);
  return std::ranges::any_of(name_keys(one), [&](const std::string& key) { return others.contains(key); });
}

TEST(Names, AreComposedAndTrimmed) {
  const Pairs cases{{"  Ana \u00A0 Li ", "Ana Li"},
                    {"Jose\u0301", "José"},
                    {"小明", "小明"},
                    {"<b>&'", "<b>&'"},
                    {std::string(24, 'x'), std::string(24, 'x')},
                    {"می\u200Cرود", "می\u200Cرود"}};
  for (const auto& [typed, kept] : cases) EXPECT_EQ(tidy_name(typed), kept);
}

TEST(Names, MustBeVisibleAndOfTheRightLength) {
  const std::vector<std::string> cases{"",
                                       "a",
                                       " a ",
                                       std::string(25, 'x'),
                                       "a\nb",
                                       "a\u200Bb",
                                       "a\u200Fb",
                                       "\u3164\u3164",
                                       "a\u200D",
                                       "\u2800\u2800",
                                       std::string("a\0b", 3)};
  for (const std::string& name : cases) EXPECT_THROW(tidy_name(name), Refusal) << quote(name);
}

TEST(Names, AreNotFoldedWhenFarTooLong) {
  EXPECT_THROW(login_key(std::string(513, 'x')), Refusal);
}

TEST(Names, ClashWhenTheyLookAlike) {
  const Pairs cases{{"Anna", "anna"}, {"Anna", "\u0410nna"}, {"hanna", "\u041DANNA"}, {"Bill", "BILL"},
                    {"Bill", "BiII"}, {"Bob", "B0b"},        {"Anna", "Ａｎｎａ"},    {"Anna", "An\u200Dna"}};
  for (const auto& [one, other] : cases) EXPECT_TRUE(clash(one, other)) << one << " and " << other;
}

TEST(Names, DoNotClashOtherwise) {
  const Pairs cases{{"Anna", "Anne"}, {"Anna", "Änna"}, {"Ana Li", "Anali"}, {"小明", "小朋"}, {"p1", "p2"}};
  for (const auto& [one, other] : cases) EXPECT_FALSE(clash(one, other)) << one << " and " << other;
}

}  // namespace
}  // namespace tickhall::accounts
