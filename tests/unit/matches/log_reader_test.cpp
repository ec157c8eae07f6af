#include "matches/log/log_reader.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "unit/support/refusals.hpp"

namespace tickhall::matches {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using tests::refusal_of;

TEST(LogReader, ReadsUsualAndUnusualEntriesAcrossPieces) {
  const std::vector<std::string> pieces{
      R"({"tick":1,"seat":0,"n":1,"action":{"kind":"undo"}},{"tick":2,"seat":10,"n":2,"action":{"a":"},\"{"}})", "",
      R"({ "event": {"kind":"ran","trials":[{},{}]}, "seat":1, "tick":3 },{"tick":4,"seat":0,"event":{"kind":"left"}})"};
  LogReader log([&](std::int64_t piece) {
    return LogPiece{pieces.at(std::size_t(piece)), piece < 2 ? std::optional(piece + 1) : std::nullopt};
  });
  std::vector<std::string> read;
  std::vector<std::size_t> sizes;
  for (; log.peek() != nullptr; log.pop()) {
    const auto& [tick, seat, n, content, bytes] = *log.peek();
    read.push_back(fmt::format("{} {} {} {}", tick, seat, n.value_or(0), content.dump()));
    sizes.push_back(bytes);
    EXPECT_EQ(Fields::parse(log.text()).integer("tick"), tick);
  }
  EXPECT_THAT(read, ElementsAre(R"(1 0 1 {"kind":"undo"})", R"(2 10 2 {"a":"},\"{"})",
                                R"(3 1 0 {"kind":"ran","trials":[{},{}]})", R"(4 0 0 {"kind":"left"})"));
  EXPECT_THAT(sizes, ElementsAre(std::string_view(R"("n":1,"action":{"kind":"undo"})").size(), 0, 0,
                                 std::string_view(R"("event":{"kind":"left"})").size()));
  EXPECT_EQ(count_entries(pieces[0] + "," + pieces[2]), 4);
  EXPECT_EQ(count_entries(""), 0);
}

TEST(ParsingInParts, GivesOnlyTheListsOwnObjectsAndRefusesAnyOtherList) {
  std::vector<std::string> parts;
  const auto parse = [&](std::string_view text) {
    return Fields::parse_in_parts(text, "log", [&](const Fields& part) { parts.push_back(part.dump()); }).dump();
  };
  EXPECT_EQ(parse(R"({"a":[{"log":[{}]}],"log":[{"b":{"c":1}},{}],"z":[{}]})"),
            R"({"a":[{"log":[{}]}],"log":[],"z":[{}]})");
  EXPECT_THAT(parts, ElementsAre(R"({"b":{"c":1}})", "{}"));
  for (const char* text : {R"({"log":[{},1]})", R"({"log":{"a":{}}})", R"({"log":[{}],"log":[{}]})", "{}"}) {
    EXPECT_THAT(refusal_of([&] { parse(text); }), HasSubstr(R"("log")")) << text;
  }
}

}  // namespace
}  // namespace tickhall::matches
