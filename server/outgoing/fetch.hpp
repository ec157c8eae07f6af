#pragma once

// Requests to other hosts. Only a flag of the operator's ever names one.

#include <functional>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace tickhall::outgoing {

struct Call {
  std::string url;
  /// As "Name: value".
  std::vector<std::string> headers;
  /// With one it is a POST, and otherwise a GET.
  std::optional<std::string> body;
};

struct Answer {
  long status = 0;
  /// By name in lower case.
  std::map<std::string, std::string, std::less<>> headers;
  std::string body;
};

/// There was no whole answer. Its text names the cause and nothing of the call, whose URL may be a secret.
class NoAnswer : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Blocks for 8 s at most, or for about a second once `stopping` is true. It speaks only HTTP and HTTPS, follows no
/// redirect, and takes an answer of up to 1 MiB.
Answer fetch(const Call& call, const std::function<bool()>& stopping);

/// For a query or a form.
std::string percent_encoded(std::string_view text);

}  // namespace tickhall::outgoing
