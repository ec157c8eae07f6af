#include "games/manufactoria/public_level.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "games/manufactoria/judging/definition.hpp"
#include "games/manufactoria/setup.hpp"
#include "support/crypto.hpp"

namespace tickhall::games::manufactoria {
namespace {

std::string fingerprint_of_tests(const Level& level) {
  std::set<std::string> tests;
  for (const Example& example : level.examples) tests.insert(test_text(example));
  const std::set<char> parts(level.parts.begin(), level.parts.end());
  return digest(fmt::format("{};{};{}", level.side, fmt::join(parts, ""), fmt::join(tests, "|")));
}

bool is_copy_of(const Level& defined, const Level& built_in) {
  const auto answer_on = [&](const Tape& tape) { return expected_of(built_in, tape); };
  const auto agrees = [&](const Example& example) { return answer_on(example.tape) == example.expected; };
  return defined.side == built_in.side && defined.parts == built_in.parts &&
         defined.task->domain == built_in.task->domain && std::ranges::all_of(defined.examples, agrees) &&
         digest_answers(*defined.task, defined.definition->longest, answer_on) == defined.definition->answers;
}

std::string fingerprint_of(const Level& level) {
  if (!level.definition) return fingerprint_of_tests(level);
  for (const Level& built_in : built_in_levels()) {
    if (is_copy_of(level, built_in)) return fingerprint_of_tests(built_in);
  }
  return fingerprint_of_defined(level);
}

}  // namespace

PublicLevel public_level(std::string_view setup) {
  const Level level = read_setup(Fields::parse(setup));
  const Custom words = level.custom.value_or(Custom{});
  return {std::string(setup), fingerprint_of(level), {words.name, words.description}};
}

}  // namespace tickhall::games::manufactoria
