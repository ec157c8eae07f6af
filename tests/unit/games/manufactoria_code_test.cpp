#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "unit/games/manufactoria_machines.hpp"

namespace tickhall::games::manufactoria {
namespace {

using testing::ElementsAre;

constexpr const char* canonical = "?lvl=1&code=c12:6f3;c12:7f3;c12:8f3;";
constexpr const char* custom = "?ctm=Two_blues;Say_it_twice!;b:bb|:|r:x|bb:*;5;1;0;";

TEST(ManufactoriaCode, ReadsWhatPeoplePaste) {
  const Level& level = level_of("accept-all");
  for (const std::string_view pasted : {
           canonical,
           "c12:8f3;c12:6f3;c12:7f3",
           "http://example.org/Manufactoria/?lvl=1&code=c12:6f3;c12:7f3;c12:8f3;",
           "https://example.org:8080/play?from=mail&lvl=1&code=c12:6f3;c12:7f3;c12:8f3;&utm=1#top",
           "?code=c12:6f3;c12:7f3;c12:8f3;&lvl=accept-all",
           "?lvl=1&amp;code=c12:6f3;c12:7f3;c12:8f3;",
           "%3Flvl%3D1%26code%3Dc12%3A6f3%3Bc12%3a7f3%3B%20c12%3A8f3%3B",
           "%253Flvl%253D1%2526code%253Dc12%253A6f3%253Bc12%253A7f3%253Bc12%253A8f3",
           "?lvl=1&code=c12%3A6f3%3B+c12%3A7f3%3B+c12%3A8f3",
           "\ufeff ?lvl = 1 &co\r\nde=c12:6f3; c1\n2:7f3;\u00a0c12:8f3;\n",
           "> ?lvl=1&code=c12:6f3;\n> c12:7f3;c12:8f3;",
           "Try [mine](http://example.org/?lvl=1&code=c12:6f3;c12:7f3;c12:8f3).",
           "\"c12:6f3;c12:7f3;c12:8f3;\"",
           "“c12:6f3;c12:7f3;c12:8f3;”",
           "**?lvl=1\\&code=c12:6f3;c12:7f3;c12:8f3;**",
           "«?lvl=1&#038;code=c12:6f3;c12:7f3;c12:8f3»",
           "[?lvl=1&code=c12:6f3;c12:7f3;c12:8f3;](http://example.org/?lvl=1&code=c12:6f3;c12:7f3;c12:8f3;)",
       }) {
    EXPECT_EQ(write_code(level, read_code(pasted, level).machine), canonical) << pasted;
  }
}

TEST(ManufactoriaCode, NamesThePlaceAndCauseOfAFault) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"c12:6f3;z12:7f3;", "bad_letter 1:9"},
      {"c12:6f3;\r\n  c12;7f3;", "bad_position 2:6"},
      {"c12%3A6f3%3Bc:7f3", "bad_position 1:14"},
      {"c99999999999:6f3", "bad_position 1:2"},
      {"c12:6f4", "bad_facing 1:7"},
      {"p12:6f8", "bad_facing 1:7"},
      {"c12:6f33", "bad_facing 1:7"},
      {"c12:6", "bad_facing 1:6"},
      {"c1:1f9", "bad_facing 1:6"},
      {"c12:6f3c12:7f3", "missing_separator 1:8"},
      {"c12:6f3,c12:7f3", "missing_separator 1:8"},
      {"c12:6f3hb", "bad_lane 1:8"},
      {"i12:6f3hx", "bad_lane 1:9"},
      {"i12:6f3vbhb", "bad_lane 1:10"},
      {"c12:6f3;q12:7f3", "forbidden_part 1:9"},
      {"i12:6f3vg", "forbidden_part 1:1"},
      {"é ?lvl=0&code=", "unknown_level 1:8"},
      {"?lvl=nothing&code=", "unknown_level 1:6"},
      {"?lvl=32&code=", "custom_missing 1:6"},
      {"?lvl=8&cod=c12:6f3", "no_code 1:6"},
      {"?lvl=8&code=c12:6f3; ?lvl=8&code=c12:6f3;", "several_codes 1:29"},
      {std::string(16385, ';'), "too_long"},
      {canonical, "other_level"},
      {custom, "other_level"},
  };
  for (const auto& each : cases) {
    EXPECT_EQ(fault_of([&] { machine_of(each.first, "first-to-end"); }), each.second) << each.first;
  }
}

TEST(ManufactoriaCode, AFaultQuotesOnlyWholeCharacters) {
  const Check check = check_code("?lvl=一二三四五六七八九十一二三四五&code=", nullptr);
  EXPECT_EQ(check.fault.value().text, "一二三四五六七八九十一二三…");
}

TEST(ManufactoriaCode, DropsPartsThatDoNotStayAndDoesNotHoldThemAgainstTheLevel) {
  const Assembly assembly = read_code("q9:7f0;q12:5f0;q12:9f0;q12:6f0;c12:6f3;", level_of("accept-all"));
  std::vector<Drop> causes;
  std::ranges::transform(assembly.warnings, std::back_inserter(causes), &Warning::cause);
  EXPECT_THAT(causes, ElementsAre(Drop::off_board, Drop::on_entry, Drop::on_exit, Drop::replaced));
  EXPECT_THAT(assembly.machine.parts, ElementsAre(Part{'c', {12, 6}, 3}));
}

TEST(ManufactoriaCode, CountsWritingLanesAndSaysThatTheyLoadOnlyHere) {
  const Level& level = level_of("first-to-end");
  const Machine lanes = machine_of("i12:7f5vr;i12:6f5hbvr;i12:8f5", level.id);
  EXPECT_EQ(part_count(lanes), 6);
  EXPECT_EQ(write_code(level, lanes), "?lvl=8&code=i12:6f5hbvr;i12:7f5vr;i12:8f5;");
  EXPECT_TRUE(loads_only_here(level, lanes));
  EXPECT_FALSE(loads_only_here(level, machine_of("i12:8f5", level.id)));
  EXPECT_TRUE(loads_only_here(level_of("one-colour"), {}));
}

TEST(ManufactoriaCode, ReadsACustomLevel) {
  const Level level = read_custom_link(custom);
  EXPECT_EQ(level.custom.value_or(Custom{}).name, "Two blues");
  EXPECT_EQ(level.parts, "cipbr");
  EXPECT_THAT(level.examples, ElementsAre(Example{"b", {true, "bb"}}, Example{"", {true, ""}}, Example{"r", {false}},
                                          Example{"bb", {true}}));
  const std::string link = write_code(level, read_code("c12:6f3", level).machine);
  EXPECT_EQ(link, "?lvl=32&code=c12:6f3;&ctm=Two_blues;Say_it_twice!;b:bb|:|r:x|bb:*;5;1;0;");
  EXPECT_EQ(read_code(link, level).machine.parts.size(), 1);
  EXPECT_EQ(fault_of([&] { read_code("?ctm=Two_blues;Another;b:bb;5;1;0;", level); }), "other_level");
}

TEST(ManufactoriaCode, KeepsACustomLevelsWordsThroughItsLink) {
  const Level level = read_custom_link("?ctm=Zoë & <b>;100% bad, #1 (or ?code=2);b:*;15;-1;1&x=1");
  const Custom words = level.custom.value_or(Custom{});
  EXPECT_EQ(words.name, "Zoë & <b>");
  EXPECT_EQ(words.description, "100% bad, #1 (or ?code=2)");
  EXPECT_TRUE(is_same_level(read_custom_link("?ctm=" + words.text), level));
}

TEST(ManufactoriaCode, NamesTheFaultOfACustomLevel) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"a;b;b:*;5;1;", "custom_incomplete 1:6"},
      {"%FF;b;b:*;5;1;0;", "custom_text 1:6"},
      {"a;%1B;b:*;5;1;0;", "custom_text 1:8"},
      {"a;b;;5;1;0;", "custom_test 1:10"},
      {"a;b;b:*|z:*;5;1;0;", "custom_test 1:14"},
      {"a;b;b:*|b:x;5;1;0;", "custom_conflict 1:14"},
      {"a;b;b:*;6;1;0;", "custom_size 1:14"},
      {"a;b;b:*;17;1;0;", "custom_size 1:14"},
      {"a;b;b:*;5;4;0;", "custom_tools 1:16"},
      {"a;b;b:*;5;1;2;", "custom_binary 1:18"},
      {"a;b;" + Tape(201, 'b') + ":*;5;1;0;", "too_long 1:10"},
      {"a;b;" + std::string(50, '|') + ";5;1;0;", "too_long 1:10"},
  };
  for (const auto& each : cases) {
    EXPECT_EQ(fault_of([&] { read_custom_link("?ctm=" + each.first); }), each.second) << each.first;
  }
}

std::vector<std::string> lines_and_verdicts(const std::vector<Check>& checks) {
  std::vector<std::string> found;
  found.reserve(checks.size());
  for (const Check& check : checks) found.push_back(fmt::format("{} {}", check.line, name_of(check)));
  return found;
}

// On these levels every tape is listed, which keeps the tests quick.
constexpr const char* any_blue = "&ctm=A;B;b:*;5;-1;0;";

TEST(ManufactoriaFile, FindsCodesAmongNotes) {
  const std::string file = fmt::format(
      "My machines\r\n"
      "# first; best\r\n"
      "One: http://example.org/?lvl=32&code=c12:6f3;c1\r\n"
      "2:7f3;c12:8f3;&ctm=A;Some\r\n"
      "words;b:*;5;-1;0;\r\n"
      "Level two\r\n"
      "?lvl=32&code=c12:6f3;{0} ?lvl=32&code={1}{0}\r\n"
      "?lvl=2&code=p12:6f2;\r\n"
      "z12:7f3;\r\n"
      "\r\n"
      "{2}\r\n"
      "{1}\r\n",
      any_blue, shuttle, straight_down);
  const Level level = read_custom_link(any_blue);
  EXPECT_THAT(lines_and_verdicts(check_file(file, &level)),
              ElementsAre("3 correct", "7 wrong", "7 endless", "8 invalid", "11 correct", "12 endless"));
  EXPECT_THAT(lines_and_verdicts(check_file(straight_down, nullptr)), ElementsAre("1 invalid"));
}

TEST(ManufactoriaFile, FindsCodesInASpreadsheet) {
  const std::string code = fmt::format("?lvl=32&code={}{}", straight_down, any_blue);
  EXPECT_THAT(lines_and_verdicts(check_file(fmt::format("name\tcode\nA\t{0}\t3\n\"B\",\"{0}\",3\n", code), nullptr)),
              ElementsAre("2 correct", "3 correct"));
}

TEST(ManufactoriaFile, TakesALinkThatIsItsOwnLabelForOneCode) {
  const std::string link = fmt::format("http://example.org/?lvl=32&code={}{}", straight_down, any_blue);
  const std::string file = fmt::format("One: [{0}]({0})\n<a href=\"{0}\">{0}</a>\n", link);
  EXPECT_THAT(lines_and_verdicts(check_file(file, nullptr)), ElementsAre("1 correct", "2 correct"));
  EXPECT_EQ(check_code(file, nullptr).fault.value_or(Fault{}).cause, "several_codes");
}

TEST(ManufactoriaFile, SkipsWhatItsBudgetDoesNotReach) {
  const std::string code = fmt::format("?lvl=32&code={}{}\n", straight_down, any_blue);
  EXPECT_THAT(lines_and_verdicts(check_file(code + code + code + "?lvl=1&code=z", nullptr, 6)),
              ElementsAre("1 correct", "2 skipped", "3 skipped", "4 invalid"));
}

TEST(ManufactoriaFile, RefusesOneOfNoUse) {
  std::string many;
  for (std::size_t count = 0; count <= most_codes; ++count) many += "?lvl=1&code=\n";
  EXPECT_EQ(fault_of([&] { check_file(many, nullptr); }), "too_long");
  EXPECT_EQ(fault_of([] { check_file("Dear diary", nullptr); }), "no_code");
}

TEST(ManufactoriaFile, AnswersAnyScrambleOfACodeWithAReportOrAFault) {
  const std::vector<std::string> pieces{"?lvl=", "32", "&code=", "&ctm=", "?ctm=", "c12:6f3", "i12:7f5h", ";",
                                        ";",     ":",  "|",      "b",     "*",     "5",       "0",        "%",
                                        "%3B",   "\n", " ",      "&",     ")",     "é"};
  EXPECT_TRUE(rc::check([&] {
    std::string text;
    for (const std::string& piece : *rc::gen::container<std::vector<std::string>>(rc::gen::elementOf(pieces))) {
      text += piece;
    }
    const Check check = check_code(text, &level_of("no-red"));
    RC_ASSERT(check.fault.has_value() != check.verdict.has_value());
    const std::string fault = fault_of([&] { check_file(text, nullptr); });
    RC_ASSERT(fault == "accepted" || fault == "no_code");
  }));
}

}  // namespace

}  // namespace tickhall::games::manufactoria
