#pragma once

#include "archive/archive.hpp"
#include "http/page.hpp"

namespace tickhall::app {

/// It may block on the database. A link to something unknown gets a preview of its kind, or else the hall's.
http::LinkPreview preview_of(storage::Database& database, archive::Archive& archive, const http::Target& link);

}  // namespace tickhall::app
