#include "http/url.hpp"

#include <fmt/core.h>

#include <boost/url/parse.hpp>

#include "protocol/messages/requests.hpp"
#include "protocol/refusal.hpp"
#include "support/text.hpp"

namespace tickhall::http {
namespace {

bool begins_escape(std::string_view text) {
  const auto is_digit = [](char symbol) { return is_one_of(ascii_lower(symbol), "0123456789abcdef"); };
  return text.size() >= 3 && is_digit(text[1]) && is_digit(text[2]);
}

/// Browsers and curl leave characters in a URL bare that RFC 3986, and so Boost.URL, does not allow there.
std::string strictly_encoded(std::string_view text) {
  const bool typed_by_people = !text.starts_with("/api/");
  std::string encoded;
  for (; !text.empty(); text.remove_prefix(1)) {
    const auto byte = static_cast<unsigned char>(text.front());
    const bool stray_percent = byte == '%' && typed_by_people && !begins_escape(text);
    if (stray_percent || byte > '~' || is_one_of(text.front(), "[]{}|\\^`\"<>")) {
      encoded += fmt::format("%{:02X}", byte);
    } else {
      encoded += text.front();
    }
  }
  return encoded;
}

}  // namespace

Target parse_target(std::string_view text) {
  Target target;
  std::string path(text);
  if (const std::size_t scheme_end = text.find("://"); !text.starts_with('/') && scheme_end != std::string_view::npos) {
    const std::string_view start = text.substr(0, text.find_first_of("/?", scheme_end + 3));
    if (origin_of(start) && start.find('@') == std::string_view::npos) {
      target.authority = start.substr(scheme_end + 3);
      path.erase(0, start.size());
      if (!path.starts_with('/')) path.insert(0, "/");
    }
  }
  const std::string encoded = strictly_encoded(path);
  const auto url = boost::urls::parse_origin_form(encoded);
  if (!url) throw Refusal(errors::bad_request, messages::bad_url({.url = text}));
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

}  // namespace tickhall::http
