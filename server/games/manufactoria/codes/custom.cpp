#include "games/manufactoria/codes/custom.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "games/manufactoria/judging/definition.hpp"
#include "games/manufactoria/judging/tapes.hpp"
#include "protocol/json.hpp"
#include "protocol/messages/manufactoria.hpp"
#include "protocol/refusal.hpp"
#include "support/text.hpp"

namespace tickhall::games::manufactoria {
namespace {

constexpr std::size_t longest_name = 100;
constexpr std::size_t longest_description = 1000;
constexpr std::size_t most_tests = 50;

/// By `tools`, from -1.
constexpr std::array<std::string_view, 5> toolboxes{"ci", "cip", "cipbr", "cipgy", all_letters};

void check_length(const Pasted& pasted, std::string_view piece, std::size_t length, std::size_t limit,
                  const Message& what) {
  if (length <= limit) return;
  pasted.refuse(piece, {.cause = "too_long",
                        .reason = messages::custom_too_long({.most = limit, .unit = what, .count = length}),
                        .limit = limit});
}

std::string read_words(const Pasted& pasted, std::string_view piece, std::size_t limit, const Message& what) {
  std::string words;
  for (std::size_t at = 0; at < piece.size(); ++at) {
    if (at > 0 && pasted.gap_before(piece.substr(at)) == Gap::space) words += ' ';
    words += piece[at] == '_' ? ' ' : piece[at];
  }
  const auto is_control = [](unsigned char byte) { return byte < ' ' || byte == 0x7f; };
  if (std::ranges::any_of(words, is_control) || read_json(dump(words)) != words) {
    pasted.refuse(piece, {.cause = "custom_text", .reason = messages::custom_text({.field = what})});
  }
  check_length(pasted, piece, count_characters(words), limit, messages::unit_characters({.field = what}));
  return words;
}

/// Escapes whatever a URL, a chat program or `Pasted` would not leave as it is.
std::string write_words(std::string_view words) {
  std::string written;
  for (const char byte : words) {
    const bool plain = (byte >= '0' && byte <= '9') || (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
                       is_one_of(byte, "!(),-.:?");
    if (plain || byte == ' ') {
      written += plain ? byte : '_';
    } else {
      written += fmt::format("%{:02X}", static_cast<unsigned char>(byte));
    }
  }
  return written;
}

Example read_test(const Pasted& pasted, std::string_view test, std::size_t index) {
  std::string_view output = test;
  const std::string_view input = take_until(output, ':');
  const bool decides = output == "*" || output == "x";
  if (input.size() == test.size() || !is_tape(input) || !(decides || is_tape(output))) {
    pasted.refuse(
        test,
        {.cause = "custom_test", .reason = messages::custom_test({.index = index, .text = test}), .index = index});
  }
  check_length(pasted, test, std::max(input.size(), output.size()), longest_shown_tape, messages::unit_symbols());
  if (decides) return {Tape(input), {.accept = output == "*"}};
  return {Tape(input), {.accept = true, .output = Tape(output)}};
}

bool contradict(const Example& one, const Example& other) {
  return one.tape == other.tape && one.expected != other.expected;
}

std::vector<Example> read_tests(const Pasted& pasted, std::string_view list) {
  check_length(pasted, list, static_cast<std::size_t>(std::ranges::count(list, '|')) + 1, most_tests,
               messages::unit_tests());
  std::vector<Example> tests;
  while (tests.empty() || !list.empty()) {
    const std::string_view piece = take_until(list, '|');
    const std::size_t index = tests.size() + 1;
    Example test = read_test(pasted, piece, index);
    if (std::ranges::any_of(tests, [&](const Example& earlier) { return contradict(earlier, test); })) {
      pasted.refuse(piece, {.cause = "custom_conflict",
                            .reason = messages::custom_conflict({.index = index, .text = piece}),
                            .index = index});
    }
    tests.push_back(std::move(test));
  }
  return tests;
}

std::string write_tests(const std::vector<Example>& tests) {
  std::string written;
  for (const Example& test : tests) written += (written.empty() ? "" : "|") + test_text(test);
  return written;
}

/// A definition stands in front of the tests, where no link of the 2010 game could have it.
constexpr std::string_view definition_mark = "task-";
constexpr std::string_view origin_mark = "of-";

std::string write_definition(const Definition& definition) {
  const std::string last =
      definition.origin.empty() ? definition.automaton : std::string(origin_mark) + definition.origin;
  return fmt::format("{}{}-{}-{}-{}-{}", definition_mark, name_of(definition.domain),
                     definition.rewrites ? "transform" : "accept", definition.longest, definition.answers, last);
}

bool is_task_digest(std::string_view text) {
  return text.size() == task_digest_digits && text.find_first_not_of("0123456789abcdef") == npos;
}

Definition read_definition(const Pasted& pasted, std::string_view piece) {
  std::string_view rest = piece.substr(definition_mark.size());
  Definition definition;
  definition.domain = domain_named(take_until(rest, '-')).value_or(Domain::any);
  definition.rewrites = take_until(rest, '-') == "transform";
  definition.longest = static_cast<std::size_t>(small_integer(take_until(rest, '-')).value_or(0));
  definition.answers = take_until(rest, '-');
  const bool has_origin = rest.starts_with(origin_mark);
  if (has_origin) rest.remove_prefix(origin_mark.size());
  (has_origin ? definition.origin : definition.automaton) = rest;
  const bool in_range = definition.longest >= exhaustive_symbols && definition.longest <= Task{}.longest_tape;
  const bool last_fits = is_task_digest(rest) && (has_origin || !definition.rewrites);
  if (write_definition(definition) != piece || !in_range || !is_task_digest(definition.answers) || !last_fits) {
    pasted.refuse(piece, {.cause = "custom_task", .reason = messages::custom_task({.text = piece})});
  }
  return definition;
}

/// One of the last three fields.
struct Setting {
  std::string_view cause;
  Message rule;
  int least = 0;
  int most = 0;
  int stride = 1;
};

int read_setting(const Pasted& pasted, std::string_view piece, const Setting& setting) {
  const int value = small_integer(piece).value_or(setting.least - 1);
  if (value < setting.least || value > setting.most || (value - setting.least) % setting.stride != 0) {
    pasted.refuse(piece,
                  {.cause = setting.cause, .reason = messages::custom_setting({.rule = setting.rule, .text = piece})});
  }
  return value;
}

}  // namespace

Level read_custom(const Pasted& pasted, std::string_view piece) {
  const auto separators = std::ranges::count(piece, ';');
  if (separators != (piece.ends_with(';') ? 6 : 5)) {
    pasted.refuse(piece, {.cause = "custom_incomplete", .reason = messages::custom_incomplete()});
  }
  const auto field = [&] { return take_until(piece, ';'); };
  std::string name = read_words(pasted, field(), longest_name, messages::custom_name());
  std::string description = read_words(pasted, field(), longest_description, messages::custom_description());
  std::string_view list = field();
  std::optional<Definition> definition;
  if (list.starts_with(definition_mark)) definition = read_definition(pasted, take_until(list, '|'));
  std::vector<Example> tests = read_tests(pasted, list);
  const int side =
      read_setting(pasted, field(), {"custom_size", messages::custom_size_rule(), smallest_side, largest_side, 2});
  const int tools = read_setting(pasted, field(), {"custom_tools", messages::custom_tools_rule(), -1, 3});
  const int binary = read_setting(pasted, field(), {"custom_binary", messages::custom_binary_rule(), 0, 1});

  const int toolbox = tools + 1;
  return with_link({.id = std::string(custom_id),
                    .side = side,
                    .parts = toolboxes.at(static_cast<std::size_t>(toolbox)),
                    .shows_numbers = binary == 1,
                    .examples = std::move(tests),
                    .task = definition ? std::optional(task_of(*definition, binary == 1)) : std::nullopt,
                    .custom = Custom{std::move(name), std::move(description)},
                    .definition = definition});
}

Level with_link(Level level) {
  const std::string task = level.definition ? write_definition(*level.definition) + '|' : "";
  const auto tools = std::ranges::find(toolboxes, level.parts) - toolboxes.begin() - 1;
  level.custom->text =
      fmt::format("{};{};{}{};{};{};{};", write_words(level.custom->name), write_words(level.custom->description), task,
                  write_tests(level.examples), level.side, tools, level.shows_numbers ? 1 : 0);
  return level;
}

}  // namespace tickhall::games::manufactoria
