#pragma once

#include "web/http.hpp"

namespace tickhall::web {

/// A file of the web client, or its page for any path that the client routes itself. Throws a Refusal for other paths.
Response serve_static_file(const Request& request);

}  // namespace tickhall::web
