#include "net/beast_messages.hpp"

#include <fmt/chrono.h>
#include <ctime>

#include "protocol/messages/requests.hpp"
#include "support/text.hpp"

namespace tickhall::net {
namespace {

namespace beast = boost::beast;

constexpr unsigned http_1_1 = 11;

/// Beast ignores a coding that it does not know, and would then take the body for the next request.
void check_transfer_encoding(const http::Request& request, unsigned version) {
  if (!request.headers.contains("transfer-encoding")) return;
  const std::string given = ascii_lower(header(request, "transfer-encoding"));
  const auto codings = split(given, ',');
  const bool has_length = version >= http_1_1 && !codings.empty() && codings.back() == "chunked";
  if (has_length && codings.size() == 1) return;
  throw Refusal(has_length ? errors::not_implemented : errors::bad_request,
                messages::bad_transfer_encoding({.given = given}));
}

}  // namespace

http::Request without_body(const BeastRequest& from, const http::Address& peer, const http::Settings& settings) {
  const bool head_only = from.method() == beast::http::verb::head;
  http::Request request{.method = head_only ? "GET" : std::string(from.method_string()),
                        .head_only = head_only,
                        .target = http::parse_target(from.target()),
                        .peer = peer};
  for (const auto& field : from) {
    std::string& value = request.headers[ascii_lower(field.name_string())];
    if (!value.empty()) value += field.name() == beast::http::field::cookie ? "; " : ", ";
    value += field.value();
  }
  if (request.target.authority) request.headers["host"] = *request.target.authority;
  request.sender = http::client_address(peer, header(request, "x-forwarded-for"), settings.trusted_proxies);
  request.unlimited = contains(settings.unlimited_from, request.sender);
  check_transfer_encoding(request, from.version());
  return request;
}

bool awaits_continue(const BeastRequest& request) {
  return request.version() >= http_1_1 && ascii_lower(request[beast::http::field::expect]) == "100-continue";
}

BeastResponse beast_response(http::Response from, const BeastRequest& request, bool keep_alive) {
  BeastResponse response;
  response.result(from.status);
  response.set(beast::http::field::date, fmt::format("{:%a, %d %b %Y %H:%M:%S} GMT", fmt::gmtime(std::time(nullptr))));
  for (const auto& [name, value] : from.headers) response.insert(name, value);
  const bool bodiless =
      response.result() == beast::http::status::no_content || response.result() == beast::http::status::not_modified;
  if (!bodiless) response.content_length(from.body.size());
  if (request.method() != beast::http::verb::head) response.body() = std::move(from.body);
  response.keep_alive(keep_alive);
  // A client of HTTP/1.0 waits for the close unless it is told.
  if (keep_alive && request.version() < http_1_1) response.set(beast::http::field::connection, "keep-alive");
  return response;
}

}  // namespace tickhall::net
