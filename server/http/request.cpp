#include "http/request.hpp"

#include <algorithm>
#include <array>

#include "protocol/json.hpp"
#include "protocol/messages/common.hpp"
#include "protocol/messages/requests.hpp"
#include "protocol/server_message.hpp"
#include "support/text.hpp"

namespace tickhall::http {

bool is_for_socket(const Request& request) {
  return std::ranges::equal(request.target.segments, std::array{"api", "v1", "ws"});
}

std::string_view header(const Request& request, std::string_view name) {
  const auto found = request.headers.find(name);
  return found == request.headers.end() ? std::string_view() : found->second;
}

std::optional<std::string> query(const Request& request, std::string_view name) {
  const auto found = request.target.query.find(name);
  return found == request.target.query.end() ? std::nullopt : std::optional(found->second);
}

std::string required_query(const Request& request, std::string_view name) {
  if (const std::optional<std::string> value = query(request, name)) return *value;
  throw Refusal(errors::bad_request, messages::query_missing({.field = name}));
}

std::optional<std::int64_t> integer_query(const Request& request, std::string_view name, std::int64_t least,
                                          std::int64_t most) {
  const std::optional<std::string> text = query(request, name);
  if (!text) return std::nullopt;
  if (const auto value = parse_integer(*text, least, most)) return value;
  throw Refusal(errors::bad_request, messages::field_out_of_range({.field = name, .least = least, .most = most}));
}

Response json_response(unsigned status, const Json& body) {
  return json_text_response(status, dump(body));
}

Response json_text_response(unsigned status, std::string body) {
  return {status, {{"Content-Type", "application/json"}, {"Cache-Control", "no-store"}}, std::move(body)};
}

Response error_response(const Refusal& refusal) {
  const ErrorCode code = refusal.code();
  Response response = json_response(code.status, {{"error", protocol::report(refusal)}});
  if (code.status == errors::login_required.status) response.headers.emplace_back("WWW-Authenticate", "Bearer");
  return response;
}

void add_security_headers(Response& response, const Settings& settings) {
  auto& headers = response.headers;
  const std::string policy_header = "Content-Security-Policy";
  const std::string policy =
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
      "manifest-src 'self'; base-uri 'none'; form-action 'self'; ";
  // A page that may be framed has said by whom.
  const auto framing = std::ranges::find_if(headers, [&](const auto& each) { return each.first == policy_header; });
  if (framing != headers.end()) {
    framing->second.insert(0, policy);
  } else {
    headers.emplace_back(policy_header, policy + "frame-ancestors 'none'");
    headers.emplace_back("X-Frame-Options", "DENY");
  }
  headers.emplace_back("X-Content-Type-Options", "nosniff");
  headers.emplace_back("Referrer-Policy", "same-origin");
  if (is_https(settings)) headers.emplace_back("Strict-Transport-Security", "max-age=31536000");
}

}  // namespace tickhall::http
