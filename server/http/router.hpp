#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "http/page.hpp"
#include "http/route.hpp"

namespace tickhall::http {

/// The request's segments that stand for the pattern's {…}, if it matches.
std::optional<std::vector<std::string>> match_path(std::string_view pattern, const Request& request);

/// Finds what answers a request: a route, a file of the client, or its page. For any thread.
class Router {
 public:
  /// `preview_of` runs on the pool for lookups.
  Router(const Settings& settings, std::vector<Route> routes, std::function<LinkPreview(const Target&)> preview_of);
  Router(const Router&) = delete;
  Router& operator=(const Router&) = delete;

  /// Fills in the request's parameters. Where there is no such address, the route that it returns says so.
  const Route& find(Request& request) const;

 private:
  [[nodiscard]] Response refuse(const Request& request) const;

  std::vector<Route> routes_;
  Route page_;
  Route file_;
  /// The OpenAPI file and its schemas, which the page does not need.
  Route api_description_;
  Route unknown_;
};

/// Throws a Refusal for a request that another site's page made. Programs send no Origin, and pass.
void check_origin(const Request& request, const Settings& settings);

}  // namespace tickhall::http
