#pragma once

#include "web/http.hpp"
#include "web/link_preview.hpp"
#include "web/settings.hpp"

namespace tickhall::web {

/// The web client's one page, with this title and description in its head.
Response serve_page(const Request& request, const Settings& settings, const LinkPreview& preview);

}  // namespace tickhall::web
