// What a provider of single sign-on sends: a key set, an ID token and its claims, one to a line.

#include "features/single_sign_on/id_token.hpp"
#include "fuzz/target.hpp"
#include "support/text.hpp"

namespace tickhall::fuzz {

void try_input(std::string_view input) {
  using namespace single_sign_on;
  const std::vector<std::string_view> lines = split(input, '\n');
  if (lines.size() != 3) return;
  try {
    unless_refused([&] { return signed_claims(lines[1], Fields::parse(lines[0])); });
    const auto subject = unless_refused([&] {
      return check_claims(Fields::parse(lines[2]), {"https://id.example", "hall", "once", from_unix_ms(1'000'000)});
    });
    require(!subject || (!subject->empty() && subject->find('\0') == npos), "a subject can be stored");
  } catch (const WrongAnswer& wrong) {
    require(*wrong.what() != '\0', "a wrong answer is explained");
  }
}

}  // namespace tickhall::fuzz
