#include "protocol/client_message.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "protocol/plain_input.hpp"
#include "unit/support/refusals.hpp"

namespace tickhall::protocol {
namespace {

std::string answer_to(const std::string& text) {
  Subject subject;
  return tests::refusal_of([&] { parse_client_message(text, subject); });
}

std::string ping_nested(std::size_t levels) {
  return R"({"type":"ping","sent":1,"x":)" + std::string(levels - 1, '[') + std::string(levels - 1, ']') + "}";
}

TEST(ClientMessage, IsRefusedWithItsCause) {
  const std::string whole_from_1 = "must be a whole number from 1 to 9007199254740991.";
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"({"type":)", "bad_json: This is not valid JSON: it breaks off or goes wrong at byte 9."},
      {"{\"type\":\"\xFF\"}", "bad_json: This is not valid JSON: bad UTF-8 at byte 10."},
      {std::string("{}\0{", 4), "bad_json: This is not valid JSON: byte 3 is NUL."},
      {R"({"type":"ping","sent":1e999})", "bad_json: This JSON holds a number that is too large."},
      {"[]", "bad_request: The JSON must be an object."},
      {R"({"type":7})", R"(bad_request: "type" must be a string.)"},
      {R"({"type":"win\n"})", R"(unknown_type: There is no message of type "win\n".)"},
      {R"({"type":"join"})", R"(bad_request: "match" is missing.)"},
      {R"({"type":"input","match":"m","n":1.5})", "bad_request: \"n\" " + whole_from_1},
      {R"({"type":"input","match":"m","n":18446744073709551615})", "bad_request: \"n\" " + whole_from_1},
      {R"({"type":"input","match":"m","n":1,"action":[]})", R"(bad_request: "action" must be an object.)"},
      {ping_nested(17), "too_deep: JSON may nest 16 levels at most."},
      {ping_nested(30'000), "too_deep: JSON may nest 16 levels at most."},
      {ping_nested(16), "accepted"},
      {R"({"type":"ping","sent":1,"x":"\"[[[[[[[[[[[[[[[[[[[["})", "accepted"}};
  for (const auto& [text, answer] : cases) EXPECT_EQ(answer_to(text), answer);
}

std::string reading_of(const std::string& text) {
  try {
    Subject subject;
    const auto [match, command] = std::get<ToMatch>(parse_client_message(text, subject));
    const auto& input = std::get<Input>(command);
    return fmt::format("{} {} {} {} {} {}", match, input.n, input.tick, input.action.dump(), *subject.match,
                       *subject.n);
  } catch (const Refusal& refusal) {
    return std::string(refusal.code().name);
  }
}

TEST(ClientMessage, ReadsTheSameByTheFastWayAsByTheSlow) {
  for (const std::string usual : {R"({"type":"input","match":"m1","n":1,"action":{"kind":"turn","to":"up"},"tick":20})",
                                  R"({"type":"input","match":"m","n":9007199254740991,"tick":7,"action":{"a":1}})"}) {
    ASSERT_TRUE(read_plain_input(usual));
    for (std::size_t at = 0; at < usual.size(); ++at) {
      for (const char* other : {"", "0", "9", "-", ".5", "\"", "\\", "{", "}", "[", ",", " ", "\xFF", R"(,"tick":3)"}) {
        for (const std::size_t cut : {0U, 1U}) {
          const std::string text = std::string(usual).replace(at, cut, other);
          EXPECT_EQ(reading_of(text), reading_of(" " + text)) << text;
        }
      }
    }
  }
}

TEST(Quote, LeavesValidUtf8AndOneLineWhereverItCuts) {
  EXPECT_EQ(quote("a\r\nb\xFF"), "\"a\\r\\nb\uFFFD\"");
  EXPECT_EQ(quote(std::string(79, 'x') + "é and more"), '"' + std::string(79, 'x') + "…\"");
}

}  // namespace
}  // namespace tickhall::protocol
