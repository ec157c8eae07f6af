// What other hosts answer, one to a line. A provider of single sign-on: the claims of its token, and then the status
// and body of each answer in turn. In those, $SIGNED is the claims as a token, and $KEY the key that signed it. A
// webhook: the three headers that ask for a wait.

#include <charconv>

#include "features/single_sign_on/provider.hpp"
#include "features/webhooks/sender.hpp"
#include "fuzz/fake_hosts.hpp"
#include "fuzz/target.hpp"
#include "protocol/json.hpp"
#include "support/text.hpp"

namespace tickhall::fuzz {
namespace {

void try_provider(const std::vector<std::string_view>& lines) {
  const Words words{{"$SIGNED", signed_token(lines.front())}, {"$KEY", provider_key()}};
  std::size_t next = 1;
  answer_calls_with([&](const outgoing::Call& call) {
    require(ascii_lower(call.url).starts_with("https://"), "a secure provider is never called in the clear");
    if (next == lines.size()) throw outgoing::NoAnswer("It has no more answers");
    const std::string_view line = lines[next++];
    outgoing::Answer answer;
    const char* body = std::from_chars(line.begin(), line.end(), answer.status).ptr;
    answer.body = filled_in({body, line.end()}, words);
    return answer;
  });
  single_sign_on::Provider provider({issuer, client_id, "secret"}, nullptr);
  const single_sign_on::Challenge challenge{"state", "once", "verifier", "https://hall.example"};
  const auto identity = unless_refused([&] {
    const std::string url = provider.authorization_url(challenge, false);
    require(ascii_lower(url).starts_with("https://"), "a browser is sent only to a secure address");
    provider.has_sent(Fields::parse("{}"));
    return provider.redeem("code", challenge);
  });
  require_of_seeds(identity.has_value(), "somebody signs in");
  if (!identity) return;
  require(!identity->subject.empty() && identity->subject.find('\0') == npos, "a subject can be stored");
  provider.ask_for_names(*identity);
}

void try_webhook(const std::vector<std::string_view>& lines) {
  outgoing::Answer answer;
  answer.headers["retry-after"] = lines.at(0);
  answer.headers["x-ratelimit-remaining"] = lines.at(1);
  answer.headers["x-ratelimit-reset-after"] = lines.at(2);
  const auto wait = webhooks::wait_asked_by(answer);
  require(wait >= std::chrono::seconds(1) && wait <= std::chrono::days(1), "a wait is within its bounds");
}

}  // namespace

void try_input(std::string_view input) {
  const std::vector<std::string_view> lines = split(input, '\n');
  if (lines.size() == 3) try_webhook(lines);
  if (lines.size() > 3) try_provider(lines);
}

}  // namespace tickhall::fuzz
