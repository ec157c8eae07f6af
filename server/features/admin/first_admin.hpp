#pragma once

// The link that a server prints while it has no admin.

#include <optional>
#include <string>

#include "storage/database.hpp"

namespace tickhall::admin {

/// The link's path, unless there is an admin. It works for a day, on every server, until somebody becomes an admin. On
/// a server that is `alone`, it replaces those of earlier starts.
std::optional<std::string> make_first_admin_link(storage::Database& database, bool alone);

}  // namespace tickhall::admin
