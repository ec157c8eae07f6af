#include <gtest/gtest.h>

#include <array>

#include "features/accounts/names.hpp"
#include "protocol/refusal.hpp"
#include "text/built_in_words.hpp"

namespace tickhall::accounts {
namespace {

using namespace text;

std::string rude_part(std::string_view text) {
  return find_built_in_word(SearchedText(text)).value_or("");
}

TEST(RudeWords, AreFoundInDisguise) {
  // clang-format off
  for (const char* name : {
      "fuck", "FUCK you", "xXfuckXx", "f u c k", "f.u.c.k.e.r", "fu cker", "f*ck", "fvck", "fuuuck", "fück", "Ｆｕｃｋ",
      "fu\u0441k", "ꜰᴜᴄᴋ", "🅵🆄🅲🅺", "🇫🇺🇨🇰", "f🔥u🔥c🔥k", "f\u200Duck", "sh1t", "$hit", "5 h 1 t", "shi t", "shithead",
      "a55", "@ss", "a s s", "dumbass", "BigDick", "MyAssIsGreat", "dick69", "d!ck", "dlck", "b1tch", "n1gg3r", "pen15",
      "Dick", "Dick Head", "Big Dick", "dick smith", "Semen", "holyshit", "niqqa",
      "blow job", "Scunthorpe cunt", "🖕", "Tom🖕🏽",
      "傻逼", "大傻逼", "傻 逼", "傻.逼", "傻B", "傻b", "操你妈", "操你媽", "草泥马", "小明是白痴", "他妈的", "屌", "奸", "強姦犯"}) {
    EXPECT_NE(rude_part(name), "") << name;
  }
  // clang-format on
}

TEST(RudeWords, AreNotFoundInInnocentNames) {
  // clang-format off
  for (const char* name : {
      "Scunthorpe", "Dickens", "D1ck3ns", "Assange", "Cassandra", "Hancock", "Cockburn", "class 4", "Cl4ss", "c l a s s",
      "Room 455", "Class 4 5", "Ass4ss1n", "Essex", "Penistone", "Pen Island", "Therapist", "Montenegro", "Yamashita",
      "Shi Tao", "Ana L.", "Anu S", "Titus", "Spicer", "Bonner", "Niger", "Cumming", "Lolita", "xX_Sniper_Xx", "Moby Dick",
      "Dick Whittington", "Dick Van Dyke", "Dick King-Smith", "Semen Petrenko", "Shi Ting", "Harshit", "Phuc Khang",
      "Ana11", "Anna L", "Naz L", "Anaïs", "tilt", "Analyst", "Grape", "Tom", "Дарья", "🦊",
      "牛奶", "奶茶", "个性", "王性初", "逼真", "干净", "幹部", "张成人", "路口交通", "一次性交易", "妈妈的宝贝", "林", "柒"}) {
    EXPECT_EQ(rude_part(name), "") << name;
  }
  // clang-format on
}

TEST(RudeWords, AreQuotedAsTheyWereTyped) {
  EXPECT_EQ(rude_part("Tom the $H1T!"), "$H1T");
}

TEST(RudeWords, AreAllowedOnlyWithinAnAllowedWord) {
  const auto with_allowed = [](std::string_view typed) {
    SearchedText text(typed);
    text.allow(std::array{Word(folded_word("Dick"))});
    return find_built_in_word(text).value_or("");
  };
  EXPECT_EQ(with_allowed("Andy Dick"), "");
  EXPECT_EQ(with_allowed("dickhead"), "dickhead");
}

TEST(Titles, AreTidiedAndBounded) {
  EXPECT_EQ(tidy_title("  Friday \u00A0 cup ", 10), "Friday cup");
  EXPECT_EQ(tidy_title("A", 10), "A");
  for (const char* title : {"", " ", "\u3164", "two\nlines", "Friday cups"}) {
    EXPECT_THROW(tidy_title(title, 10), Refusal) << title;
  }
}

}  // namespace
}  // namespace tickhall::accounts
