#include "web/http.hpp"

#include "protocol/json.hpp"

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

Response json_response(unsigned status, const Json& body) {
  return json_text_response(status, dump(body));
}

Response json_text_response(unsigned status, std::string body) {
  return {status, {{"Content-Type", "application/json"}, {"Cache-Control", "no-store"}}, std::move(body)};
}

Response error_response(const Refusal& refusal) {
  const ErrorCode code = refusal.code();
  Json error = {{"code", code.name}, {"message", refusal.what()}};
  if (refusal.details() != nullptr) error["details"] = Json::parse(*refusal.details());
  Response response = json_response(code.status, {{"error", error}});
  if (code.status == errors::login_required.status) response.headers.emplace_back("WWW-Authenticate", "Bearer");
  return response;
}

}  // namespace tickhall::web
