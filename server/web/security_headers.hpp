#pragma once

#include "web/http.hpp"
#include "web/settings.hpp"

namespace tickhall::web {

/// What every response tells a browser.
inline void add_security_headers(Response& response, const Settings& settings) {
  auto& headers = response.headers;
  headers.emplace_back("Content-Security-Policy",
                       "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
                       "manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'");
  headers.emplace_back("X-Content-Type-Options", "nosniff");
  headers.emplace_back("X-Frame-Options", "DENY");
  headers.emplace_back("Referrer-Policy", "same-origin");
  if (is_https(settings)) headers.emplace_back("Strict-Transport-Security", "max-age=31536000");
}

}  // namespace tickhall::web
