#include "http/router.hpp"

#include <fmt/format.h>

#include "http/static_files.hpp"
#include "protocol/messages/requests.hpp"
#include "support/log.hpp"
#include "support/text.hpp"

namespace tickhall::http {
namespace {

bool is_for_api(const Request& request) {
  return !request.target.segments.empty() && request.target.segments.front() == "api";
}

Response wrong_method(const std::vector<std::string_view>& allowed) {
  const std::string list = fmt::to_string(fmt::join(allowed, ", "));
  Response response = error_response({errors::method_not_allowed, messages::wrong_method({.methods = list})});
  response.headers.emplace_back("Allow", list);
  return response;
}

bool is_own_origin(const std::string& origin, const Request& request, const Settings& settings) {
  if (settings.public_origin) return origin == *settings.public_origin;
  // Behind a proxy that ends TLS, the scheme that the browser used is not known here.
  const std::string host(header(request, "host"));
  return origin == origin_of("http://" + host) || origin == origin_of("https://" + host);
}

/// Anybody gets the page, since it has the form to log in.
Route page_route(const Settings& settings, std::function<LinkPreview(const Target&)> preview_of) {
  const Handler unread = [&settings](const Request& request) { return serve_page(request, settings, {}); };
  // Every address then looks alike, so a stranger cannot even tell what exists.
  if (settings.access == Access::members) return open_to_strangers({.handler = unread});
  return {.pool = Pool::lookups,
          .handler = [&settings, preview_of = std::move(preview_of)](
                         const Request& request) { return serve_page(request, settings, preview_of(request.target)); },
          // The page can then say that the server is busy.
          .when_busy = unread};
}

}  // namespace

std::optional<std::vector<std::string>> match_path(std::string_view pattern, const Request& request) {
  const auto wanted = split(pattern, '/');
  const auto& given = request.target.segments;
  if (wanted.size() != given.size()) return std::nullopt;
  std::vector<std::string> parameters;
  for (std::size_t index = 0; index < given.size(); ++index) {
    if (wanted[index].starts_with('{')) {
      parameters.push_back(given[index]);
    } else if (wanted[index] != given[index]) {
      return std::nullopt;
    }
  }
  return parameters;
}

Router::Router(const Settings& settings, std::vector<Route> routes,
               std::function<LinkPreview(const Target&)> preview_of)
    : routes_(std::move(routes)),
      page_(page_route(settings, std::move(preview_of))),
      file_{.handler = serve_static_file, .open_to_strangers = true},
      api_description_{.handler = serve_static_file},
      unknown_{.handler = std::bind_front(&Router::refuse, this)} {
  routes_.push_back(open_to_strangers(
      {"GET", "/manifest.webmanifest", Pool::none, [&settings](const Request&) { return serve_manifest(settings); }}));
}

const Route& Router::find(Request& request) const {
  for (const Route& route : routes_) {
    if (auto parameters = route.method == request.method ? match_path(route.path, request) : std::nullopt) {
      request.parameters = std::move(*parameters);
      return route;
    }
  }
  if (is_for_api(request) || request.method != "GET") return unknown_;
  if (!names_a_file(request.target)) return page_;
  return request.target.segments.back().find(".json") == npos ? file_ : api_description_;
}

Response Router::refuse(const Request& request) const {
  if (!is_for_api(request)) return wrong_method({"GET"});
  std::vector<std::string_view> allowed;
  for (const Route& route : routes_) {
    if (match_path(route.path, request)) allowed.emplace_back(route.method);
  }
  if (allowed.empty()) throw Refusal(errors::not_found, messages::unknown_route());
  return wrong_method(allowed);
}

void check_origin(const Request& request, const Settings& settings) {
  if (!request.headers.contains("origin")) return;
  const std::string_view given = header(request, "origin");
  const std::optional<std::string> origin = origin_of(given);
  if (origin && is_own_origin(*origin, request, settings)) return;

  log::warning("Refused an origin. If it is this server's address, pass it as --public-url.", {{"origin", given}});
  throw Refusal(errors::foreign_origin, messages::foreign_origin({.origin = given}));
}

}  // namespace tickhall::http
