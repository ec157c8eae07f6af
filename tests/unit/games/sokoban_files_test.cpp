#include <fmt/core.h>
#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "games/sokoban/files/collection.hpp"
#include "games/sokoban/setup.hpp"
#include "unit/support/refusals.hpp"

namespace tickhall::games::sokoban {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Texts = std::vector<std::string>;

/// Each "%" of `file` stands for a good board of three lines.
std::string with_boards(std::string_view file) {
  std::string text;
  for (const char symbol : file) text += symbol == '%' ? "#####\n#@$.#\n#####\n" : std::string(1, symbol);
  return text;
}

Collection read(std::string_view file, const ReadOptions& options = {}) {
  return read_collection(with_boards(file), options);
}

std::string refusal_of_file(std::string_view file, const ReadOptions& options = {}) {
  return tests::refusal_of([&] { require_a_level(read(file, options)); });
}

Texts titles_in(std::string_view file, const ReadOptions& options = {}) {
  Texts titles;
  for (const CollectedLevel& level : read(file, options).levels) titles.push_back(level.credits.title);
  return titles;
}

std::string repeated(std::string_view text, int times) {
  std::string all;
  for (; times > 0; --times) all += text;
  return all;
}

std::string slc(std::string_view levels, std::string_view prolog = "") {
  return std::string(prolog) + "<SokobanLevels><LevelCollection>" + std::string(levels) +
         "</LevelCollection></SokobanLevels>";
}

std::string slc_level(std::string_view id) {
  return "<Level Id=\"" + std::string(id) + "\"><L>#####</L><L>#@$.#</L><L>#####</L></Level>";
}

TEST(SokobanText, GivesTheSameRowsHoweverTheyAreWritten) {
  const Texts wanted{" ######", "##+$ *#", "#######"};
  for (const char* file : {
           " ######\n##+$ *#\n#######\n",
           " ######\r\n##+$ *#\r#######",
           "-######\n##Pb_B#\n#######\n",
           "    ######  \n   ##+$ *#\t\n   #######--\n",
           "---------\n ######\n##+$ *#\n#######\n-\n",
           "-6#|2#+$-*#|7#",
           "-3(2#)|##+$ *#|\n2(3#)#|\n",
           ":: #####\n:: #@$.#\n:: #####\n1\n ######\n##+$ *#\n#######\n2\n",
           "12.\n ######\n##+$ *#\n#######\n\x1A",
       }) {
    const Collection collection = read(file);
    ASSERT_EQ(collection.levels.size(), 1) << file;
    EXPECT_EQ(collection.levels[0].rows, wanted) << file;
    EXPECT_TRUE(collection.skipped.empty()) << file;
  }
}

TEST(SokobanText, TakesOddBoards) {
  const std::vector<std::pair<std::string, Texts>> cases{
      {"%-\n###\n#*#\n###\n", {"#####", "#@$.#", "#####", "", "###", "#*#", "###"}},
      {"******\n*@$. *\n******\n", {"******", "*@$. *", "******"}},
      {" *\n%", {" *", "#####", "#@$.#", "#####"}},
      {"####\n#@*#\n####\n", {"####", "#@*#", "####"}},
      {"255#|#@$.250-#|255#", {repeated("#", 255), "#@$." + repeated(" ", 250) + "#", repeated("#", 255)}},
  };
  for (const auto& [file, rows] : cases) EXPECT_EQ(read(file).levels.at(0).rows, rows) << file;
}

TEST(SokobanText, FindsTitles) {
  const std::vector<std::pair<std::string, Texts>> cases{
      {"%\n%", {"1", "2"}},
      {"Some prose.\n\nFirst\n%\n; Second\n\n%", {"First", "Second"}},
      {"Title: The set\n\n%Title: First\n\nIgnored\n%\nTITLE :Second\n", {"First", "Second"}},
      {"Title: The set\n%", {"1"}},
      {"; 7\n'A name'\n\n%\n'Only this'\n%", {"7", "'Only this'"}},
      {"First\nDate: today\n%Solution\nR\n\n%\n3(rl)R\n%", {"1", "2", "3"}},
      {"%; First\n\n%; Second\n", {"First", "Second"}},
      {"A heading\n\n%; First\n\n%; Second\n", {"First", "Second"}},
      {"A heading\n\n%\n; First\n\n%\n; Second\n", {"First", "Second"}},
      {"Author: A team\n\n%\n; First\n", {"First"}},
      {"; A heading\n\n%\n; No. 1\n\n%\n; No. 2\n", {"No. 1", "No. 2"}},
      {"First\n%; A note\n\nSecond\n%; A note\n", {"First", "Second"}},
      {"#1\n%# Bob\n%### Level 3\n%*** Four ***\n%", {"#1", "# Bob", "### Level 3", "*** Four ***"}},
      {"; First\n%; Second\n%; The end\n", {"First", "Second"}},
      {"%Comment:\nTitle: No\nNor this\nComment-End:\n%Comment: one line\nThird\n%Comment_end:\n", {"1", "2", "Third"}},
      {"%Comment: one line\nTitle: First\nComment:\nmore\nComment_end:\n", {"First"}},
      {"Level 1: Start\n=====\n\n%:: a remark\n%Same\n%Same\n%", {"Level 1: Start", "2", "Same", "Same"}},
      {"<b>\x01\"x\"</b>\t!\n%", {"<b>\"x\"</b> !"}},
  };
  for (const auto& [file, titles] : cases) EXPECT_EQ(titles_in(file), titles) << file;
}

TEST(SokobanText, KeepsCreditsAndHidesSolutions) {
  const Collection collection = read(
      "Title: The set\nAuthor: A team\n\nFree to share.\n\n; One\n'Quoted'\n\n"
      "######\n#@ $.#\n######\nAuthor: Another\nComment:\nTry right.\nComment-End:\nSolution (2/1):\nr\nr\n\n"
      "; Two\n%Solution: L\n");
  EXPECT_THAT(collection.credits, testing::FieldsAre("The set", "A team", "Free to share."));
  EXPECT_THAT(collection.levels.at(0).credits, testing::FieldsAre("One", "Another", "'Quoted'\n\nTry right."));
  EXPECT_EQ(collection.levels.at(0).solution, "rR");
  EXPECT_THAT(collection.levels.at(1).credits, testing::FieldsAre("Two", "", ""));
  EXPECT_EQ(collection.levels.at(1).solution, "");
}

TEST(SokobanText, SkipsABadLevelAndRenumbersNothing) {
  const std::vector<std::tuple<std::string, int, std::string>> cases{
      {"#####\n# $.#\n#####", 5, "no player"},
      {"######\n#@$.@#\n######", 5, "2 players. Multiban"},
      {"####\n#@ #\n####", 5, "no box"},
      {"######\n#@$$.#\n######", 5, "2 boxes but 1 goal."},
      {"######\n#@\t$.#\n######", 6, "a tab in column 3"},
      {"######\n#@$.x#\n######", 6, "\"x\" in column 5"},
      {"######\n#@$.\u00A0#\n######", 6, "U+00A0 in column 5"},
      {"6#|#@$.x#|6#", 5, "\"x\" in column 8"},
      {"######\n#@$.(#\n######", 6, "\"(\" in column 5"},
      {"#######\n#@$ . #\n#     #x\n# $ . #\n#######", 7, "\"x\" in column 8"},
      {"#######\n#@$ . #\nx#    #\n# $ . #\n#######", 7, "\"x\" in column 1"},
      {"#######\n#@$ . #\n#     é\n# $ . #\n#######", 7, "U+00E9 in column 7"},
      {"#######\n#@$ . #\n#######  ; note", 7, "\";\" in column 10"},
      {"#######\n#@$ . #\n####### note", 7, "\"n\" in column 9"},
      {"####### x\n#@$ . #\n#######", 5, "\"x\" in column 9"},
      {"#####\n#@$.# a long note\n#####", 6, "\"a\" in column 7"},
      {"#####x\n#@$.#x\n#####x", 5, "\"x\" in column 6"},
      {"******\n*@$. *x\n******", 6, "\"x\" in column 7"},
      {"5#|#@$.#|5# ; note", 5, "\";\" in column 13"},
      {"#### 2024 ####\n#####\n#@$.#\n#####", 5, "\"2\" in column 6"},
      {"#####\n#   #\n#####", 5, "no player"},
      {"#####\n# * #\n#####", 5, "no player"},
      {"#####\n#x$.#\n#####", 6, "\"x\" in column 2"},
      {" # # # # #\n#         #\n # @ $ . #\n  # # # #", 5, "Hexoban"},
  };
  for (const auto& [bad, line, reason] : cases) {
    const Collection collection = read("%\n" + bad + "\n\n%");
    EXPECT_THAT(collection.skipped,
                ElementsAre(testing::FieldsAre(2, line, testing::Field(&Message::english, HasSubstr(reason)))))
        << bad;
    EXPECT_EQ(collection.levels.at(1).position, 3) << bad;
  }
}

TEST(SokobanText, TakesNoBannerForABoard) {
  for (const std::string banner : {
           "##########\n# My set #\n##########\n",
           "############\n#          #\n# Bob, v1.2 #\n# a@example.org #\n############\n",
           "**********\n**********\n",
           "#-#-#-#\n-------\n",
           "#### 2024 ####\n##############\n",
           "### My set\n### Free to share\n",
       }) {
    const std::string file = fmt::format("{0}\n%\n{0}\nSecond\n%", banner);
    const Collection collection = read(file);
    EXPECT_TRUE(collection.skipped.empty()) << banner;
    EXPECT_EQ(fingerprint_of(collection), fingerprint_of(read("%\n%"))) << banner;
  }
}

TEST(SokobanSlc, KeepsSpacesAndEmptyRowsAndTrustsNoSize) {
  const Collection collection = read(R"(<?xml version="1.0"?>
<!DOCTYPE SokobanLevels SYSTEM "missing.dtd">
<SokobanLevels><Title>A &amp; B</Title><Description> Free to share. </Description>
<LevelCollection Copyright="A team" MaxWidth="1">
<Level Id="Gaps" Width="999999" Copyright="Another"><L>  #####</L><L>  #@$.#</L><L>  #####</L><L/><L> </L><L>*</L></Level>
<Level Id="Counted"><L>#####</L>
<L>#@$.2#</L></Level>
<Level><L>#####</L><L><![CDATA[#p]]>b.#</L><L>#####</L></Level>
</LevelCollection></SokobanLevels>)");
  EXPECT_THAT(collection.credits, testing::FieldsAre("A & B", "A team", "Free to share."));
  EXPECT_THAT(collection.levels.at(0).credits, testing::FieldsAre("Gaps", "Another", ""));
  EXPECT_THAT(collection.levels.at(0).rows, ElementsAre("  #####", "  #@$.#", "  #####", "", "", "*"));
  EXPECT_THAT(collection.skipped,
              ElementsAre(testing::FieldsAre(2, 7, testing::Field(&Message::english, HasSubstr("\"2\" in column 5")))));
  EXPECT_EQ(collection.levels.at(1).credits.title, "3");
  EXPECT_THAT(collection.levels.at(1).rows, ElementsAre("#####", "#@$.#", "#####"));
}

std::string as_utf16(std::string_view latin1, bool big_endian) {
  std::string bytes;
  for (const char byte : with_boards(latin1)) bytes += big_endian ? std::string{'\0', byte} : std::string{byte, '\0'};
  return bytes;
}

TEST(SokobanFiles, AreReadInAnyEncoding) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"Café\n%", "Café"},
      {"\uFEFFCafé\n%", "Café"},
      {"\xFF\xFE" + as_utf16("Caf\xE9\r\n%", false), "Café"},
      {"\xFE\xFF" + as_utf16("Caf\xE9\n%", true), "Café"},
      {"Caf\xE9\n%", "Café"},
      {slc(slc_level("\xFF\xF9\xE8\xEA"), "<?xml version='1.0' encoding='windows-1251'?>"), "ящик"},
      {"Узкий коридор \xFF\n%", "Узкий коридор \uFFFD"},
      {slc(slc_level("Café"), "<?xml version='1.0' encoding='ISO-8859-1'?>"), "Café"},
      {slc(slc_level("ящик"), "<?xml version='1.0' encoding='windows-1251'?>"), "ящик"},
      {slc(slc_level("\xD2\xBB"), "<?xml version='1.0' encoding='GB18030'?>"), "一"},
      {slc(slc_level("Caf\xE9"), R"(<?xml version="1.0" encoding="ISO-8859-1"?>)"), "Café"},
      {slc(slc_level("Café"), "\uFEFF<?xml version='1.0' encoding='ISO-8859-1'?>"), "Café"},
      {slc(slc_level("Café"), "<?xml version='1.0' encoding='UTF-16'?>"), "Café"},
      {"\xFF\xFE" + as_utf16(slc(slc_level("Caf\xE9"), "<?xml version='1.0' encoding='UTF-8'?>"), false), "Café"},
      {slc(slc_level("Café"), "A heading\r\n\r\n<?xml version='1.0'?>"), "Café"},
  };
  for (const auto& [file, title] : cases) EXPECT_THAT(titles_in(file), ElementsAre(title)) << file;
  EXPECT_THAT(titles_in("\xFF\xF9\xE8\xEA\n%", {{"encoding", "windows-1251"}}), ElementsAre("ящик"));
}

TEST(SokobanFiles, OfNoUseSayWhy) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "bad_file: This is no Sokoban collection"},
      {"Dear reader,\n12\n2015.\n...\n---\n#####\x01", "bad_file: This is no Sokoban collection"},
      {"PK\3\4%", "damaged or cut short"},
      {"\n####\n#@ #\n####", "bad_file: No level can be played. Level 1 on line 2: The board has no box."},
      {"<puzzles><row>#####</row></puzzles>", "XML of the kind \"puzzles\""},
      {"<?xml version='1.0'?>\n<SokobanLevels>\n<Level></L>", "The XML is broken on line 3"},
      {slc("", "<?xml version='1.0' encoding='runes'?>"), "unknown encoding \"runes\""},
      {slc(slc_level("&b;"), "<!DOCTYPE x [<!ENTITY a 'aa'><!ENTITY b '&a;&a;'>]>"), "declares entities"},
      {repeated("%\n", 5001), "too_large: A file may hold 5,000 levels"},
      {slc(repeated("<Level/>", 5001)), "too_large: A file may hold 5,000 levels"},
      {"%" + std::string(4 << 20, ' '), "too_large: A file may have 4 MiB"},
      {"%\n256#|#@$.#|5#", "too_large: Level 2 on line 5 is too large. A side may have 255"},
      {"#@$.#|255(#|)", "A side may have 255"},
      {"99999999999999999999999#|#", "too large"},
      {"255(255(255(255(#))))|#", "too large"},
      {repeated("(", 17) + "#" + repeated(")", 17) + "|#", "nest 16 deep"},
      {repeated("255#|254(#|)\n\n", 200), "too_large: The boards of one file may have 8,000,000 squares"},
      {repeated("255(255-|)#@$.#|5#\n\n", 500), "too_large: The run lengths of one file may expand to 32,000,000"},
  };
  for (const auto& [file, reason] : cases) EXPECT_THAT(refusal_of_file(file), HasSubstr(reason)) << file.substr(0, 80);
  EXPECT_EQ(read(repeated("%\n", 5000)).levels.size(), 5000);
  EXPECT_THAT(refusal_of_file("%", {{"encoding", "../runes"}}), HasSubstr("bad_request: There is no encoding"));
  EXPECT_THAT(refusal_of_file("\xE9\n%", {{"encoding", "utf-8"}}), HasSubstr("not in the encoding \"utf-8\""));
  EXPECT_THAT(refusal_of_file("%", {{"rule", "sticky"}}), HasSubstr("classic or locking"));
}

TEST(SokobanFiles, OfAnyMixOfPiecesAreReadOrRefused) {
  const Texts pieces{"%",
                     "\n",
                     "\r",
                     "#",
                     "@$.",
                     "*",
                     "-",
                     "|",
                     "3",
                     "(",
                     ")",
                     ";",
                     "::",
                     "\t",
                     "\xE9",
                     "Title:",
                     "Solution:",
                     "Comment:",
                     "Comment-End:",
                     "'a'",
                     "rR",
                     "<?xml ",
                     ">",
                     slc(slc_level("a"))};
  EXPECT_TRUE(rc::check([&] {
    std::string file;
    for (const std::string& piece : *rc::gen::container<Texts>(rc::gen::elementOf(pieces))) file += piece;
    Collection collection;
    tests::refusal_of([&] { collection = read(file); });
    for (const Level& level : levels_of(collection, "")) {
      RC_ASSERT(board_of(Fields::parse(level.setup)).rows() == Fields::parse(level.setup).texts("rows"));
    }
  }));
}

TEST(SokobanRecords, FollowTheBoardAndTheRuleAlone) {
  const auto records_of = [](std::string_view file, const ReadOptions& options = {}) {
    return levels_of(read(file, options), "").at(0).records;
  };
  EXPECT_EQ(records_of("%"), "e53799a6b5bfde84726fd0c3eaf906b5") << "Leaderboards are stored under it.";
  EXPECT_EQ(records_of("Named\r\n--5#|--#pb.#|--5#\r\nSolution: R"), records_of("%"));
  EXPECT_EQ(records_of(slc(slc_level("Named"))), records_of("%"));
  EXPECT_NE(records_of("5#|#.$@#|5#"), records_of("%"));
  EXPECT_NE(records_of("%", {{"rule", "locking"}}), records_of("%"));
}

}  // namespace
}  // namespace tickhall::games::sokoban
