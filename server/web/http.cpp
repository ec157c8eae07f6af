#include "web/http.hpp"

#include <fmt/core.h>

#include "protocol/json.hpp"
#include "protocol/refusal_counts.hpp"
#include "web/text.hpp"

namespace tickhall::web {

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
  throw Refusal(errors::bad_request, "The query must give " + quote(name) + ".");
}

std::optional<std::int64_t> integer_query(const Request& request, std::string_view name, std::int64_t least,
                                          std::int64_t most) {
  const std::optional<std::string> text = query(request, name);
  if (!text) return std::nullopt;
  if (const auto value = parse_integer(*text, least, most)) return value;
  throw Refusal(errors::bad_request, fmt::format("\"{}\" must be a whole number from {} to {}.", name, least, most));
}

Response json_response(unsigned status, const Json& body) {
  return json_text_response(status, dump(body));
}

Response json_text_response(unsigned status, std::string body) {
  return {status, {{"Content-Type", "application/json"}, {"Cache-Control", "no-store"}}, std::move(body)};
}

Response error_response(const Refusal& refusal) {
  const ErrorCode code = refusal.code();
  protocol::count_refusal(code);
  Json error = {{"code", code.name}, {"message", refusal.what()}};
  if (refusal.details() != nullptr) error["details"] = Json::parse(*refusal.details());
  Response response = json_response(code.status, {{"error", error}});
  if (code.status == errors::login_required.status) response.headers.emplace_back("WWW-Authenticate", "Bearer");
  return response;
}

}  // namespace tickhall::web
