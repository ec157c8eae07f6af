#include "games/manufactoria/public_level.hpp"

#include <fmt/format.h>

#include <set>

#include "games/manufactoria/setup.hpp"
#include "support/crypto.hpp"

namespace tickhall::games::manufactoria {

PublicLevel public_level(std::string_view setup) {
  const Level level = read_setup(Fields::parse(setup));
  std::set<std::string> tests;
  for (const auto& [tape, expected] : level.examples) {
    tests.insert(tape + ':' + expected.output.value_or(expected.accept ? "*" : "x"));
  }
  const std::set<char> parts(level.parts.begin(), level.parts.end());
  const Custom words = level.custom.value_or(Custom{});
  return {std::string(setup),
          digest(fmt::format("{};{};{}", level.side, fmt::join(parts, ""), fmt::join(tests, "|"))),
          {words.name, words.description}};
}

}  // namespace tickhall::games::manufactoria
