#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tickhall::http {

/// A request's path and query, decoded.
struct Target {
  std::vector<std::string> segments;
  std::map<std::string, std::string, std::less<>> query;
  /// The host and port, if it was given as a whole URL.
  std::optional<std::string> authority;
};

/// Takes a path or a whole URL. Outside the API, a percent sign that begins no escape stands for itself, as it does in
/// browsers. Throws a Refusal for a malformed one.
Target parse_target(std::string_view text);

/// The origin of an http or https URL as browsers write it: in lower case, without a path or the default port.
std::optional<std::string> origin_of(std::string_view url);

}  // namespace tickhall::http
