#include "web/url.hpp"

#include <boost/url/parse.hpp>

#include "protocol/refusal.hpp"
#include "support/text.hpp"

namespace tickhall::web {
namespace {

/// Browsers leave a few characters in a URL bare that RFC 3986, and so Boost.URL, does not allow there.
std::string strictly_encoded(std::string_view text) {
  constexpr std::string_view left_bare = "[]{}|\\^`";
  constexpr std::string_view digits = "0123456789ABCDEF";
  std::string encoded;
  for (const char symbol : text) {
    const auto byte = static_cast<unsigned char>(symbol);
    if (left_bare.find(symbol) == std::string_view::npos) {
      encoded += symbol;
    } else {
      encoded += {'%', digits[byte / digits.size()], digits[byte % digits.size()]};
    }
  }
  return encoded;
}

}  // namespace

Target parse_target(std::string_view text) {
  const std::string encoded = strictly_encoded(text);
  const auto url = boost::urls::parse_origin_form(encoded);
  if (!url) throw Refusal(errors::bad_request, "The address " + quote(text) + " is malformed.");
  Target target;
  for (const std::string& segment : url->segments()) {
    if (!segment.empty()) target.segments.push_back(segment);
  }
  for (const auto& parameter : url->params()) target.query[parameter.key] = parameter.value;
  return target;
}

std::optional<std::string> origin_of(std::string_view url) {
  const auto parsed = boost::urls::parse_uri(url);
  if (!parsed || parsed->encoded_host().empty()) return std::nullopt;
  // Boost 1.81 takes whatever follows the port's digits for a path.
  if (!parsed->encoded_path().empty() && !parsed->is_path_absolute()) return std::nullopt;
  const std::string scheme = ascii_lower(parsed->scheme());
  if (scheme != "http" && scheme != "https") return std::nullopt;
  const std::string port = parsed->port();
  const bool default_port = port.empty() || port == (scheme == "http" ? "80" : "443");
  return scheme + "://" + ascii_lower(std::string(parsed->encoded_host())) + (default_port ? "" : ":" + port);
}

}  // namespace tickhall::web
