#pragma once

// HTTP as routes see it, with nothing of Beast.

#include <chrono>
#include <functional>
#include <map>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "http/address.hpp"
#include "http/settings.hpp"
#include "http/url.hpp"
#include "protocol/refusal.hpp"

namespace tickhall::http {

struct Request {
  std::string method;
  /// It came as HEAD. Its method is GET, but its sender is not shown the body.
  bool head_only = false;
  Target target;
  /// By name in lower case.
  std::map<std::string, std::string, std::less<>> headers;
  std::string body;
  Address peer{};
  /// Who really sent it, if it came through trusted proxies.
  Address sender{};
  /// The sender is one of --unlimited-from.
  bool unlimited = false;
  /// The segments that stand for the {…} of its route, in order.
  std::vector<std::string> parameters;
};

/// It is for the address of the WebSocket, though it may be no upgrade.
bool is_for_socket(const Request& request);

/// Empty if there is none. `name` is in lower case.
std::string_view header(const Request& request, std::string_view name);

std::optional<std::string> query(const Request& request, std::string_view name);

/// Throws a Refusal if it is missing.
std::string required_query(const Request& request, std::string_view name);

/// Throws a Refusal if it is there but is no whole number in this range.
std::optional<std::int64_t> integer_query(const Request& request, std::string_view name, std::int64_t least,
                                          std::int64_t most);

struct Response {
  unsigned status = 200;
  std::vector<std::pair<std::string, std::string>> headers;
  std::string body;
  /// Set by in_turns() while there is no answer yet.
  std::function<Response()> next_turn;
};

/// The refusal of something that is done too often.
class TryLater : public Refusal {
 public:
  TryLater(const Message& message, std::chrono::seconds wait) : Refusal(errors::rate_limited, message), wait_(wait) {}

  [[nodiscard]] std::chrono::seconds wait() const { return wait_; }

 private:
  std::chrono::seconds wait_;
};

Response json_response(unsigned status, const nlohmann::json& body);
Response json_text_response(unsigned status, std::string body);
Response error_response(const Refusal& refusal);

/// What every response tells a browser.
void add_security_headers(Response& response, const Settings& settings);

}  // namespace tickhall::http
