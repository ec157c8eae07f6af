// What stored matches rely on, and their replays would not all notice. If one of these fails, mend the code.

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "games/manufactoria/codes/code.hpp"
#include "games/manufactoria/judging/tapes.hpp"
#include "games/manufactoria/setup.hpp"
#include "games/registry.hpp"
#include "protocol/json.hpp"
#include "support/crypto.hpp"

namespace tickhall::games {
namespace {

std::string short_digest(std::string_view text) {
  return digest(text).substr(0, 16);
}

/// Of a game's daily and its first so many variants, since more may be added at the end.
std::string digest_of_setups(std::string_view id, std::size_t count) {
  const Game& game = game_of(id);
  std::string all = game.daily ? game.daily->setup : "";
  for (const Variant& variant : std::span(game.variants).first(count)) {
    Json setup = Json::parse(variant.setup);
    setup.erase("about");
    all += variant.id + records_of(variant) + dump(setup);
  }
  if (game.race) all += fmt::format("{} {}", static_cast<int>(game.race->winner), game.race->time_limit);
  return short_digest(all);
}

TEST(Released, VariantsKeepTheirSetups) {
  EXPECT_EQ(digest_of_setups("snake", 2), "e57047663f4c7489");
  EXPECT_EQ(digest_of_setups("2048", 6), "340f6178ddedce40");
  EXPECT_EQ(digest_of_setups("hanoi", 22), "b57354e8729fd8bb");
  EXPECT_EQ(digest_of_setups("sokoban", 86), "8888b1c74cb7baac");
  EXPECT_EQ(digest_of_setups("manufactoria", 42), "bbe5f59d27036dd9");
  // With those that 0.2.0 added.
  EXPECT_EQ(digest_of_setups("snake", 6), "16d7f2ed5d100c59");
  EXPECT_EQ(digest_of_setups("sokoban", 116), "3c4f4ffa6b30b75a");
}

TEST(Released, ACustomLevelKeepsItsSetup) {
  const auto level = manufactoria::read_custom_link("?ctm=Name;What_to_do;br:rb|bgr:*|r:x;7;3;1;");
  EXPECT_EQ(short_digest(write_setup(level)), "abeed998b27e5899");
}

TEST(Released, TheJudgeKeepsItsTapes) {
  std::string all;
  for (const manufactoria::Level& level : manufactoria::built_in_levels().first(42)) {
    for (const manufactoria::Tape& tape : longer_tapes(level.task.value())) all += tape + ' ';
  }
  EXPECT_EQ(short_digest(all), "03715243da88880c");
}

TEST(Released, ASeedKeepsTheTapesThatItDraws) {
  std::string all;
  for (const manufactoria::Level& level : manufactoria::built_in_levels().first(42)) {
    for (const manufactoria::Tape& tape : drawn_tapes(level.task.value(), {1})) all += tape + ' ';
  }
  EXPECT_EQ(short_digest(all), "27c7d703510a9b44");
}

}  // namespace
}  // namespace tickhall::games
