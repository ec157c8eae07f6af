#pragma once

// Installing and removing Sokoban collections, for the admin page and the operator's commands. Both log themselves.

#include <string>
#include <string_view>

#include "features/admin/log.hpp"
#include "games/sokoban/files/collection.hpp"
#include "storage/database.hpp"

namespace tickhall::admin {

struct Installed {
  std::string id;
  /// If not, only its texts were brought up to date.
  bool is_new = false;
};

/// `name` is the title of a file that has none.
Installed install_collection(storage::Database& database, const Actor& actor, games::sokoban::Collection collection,
                             std::string_view name);

/// Throws a Refusal if none has this id.
void remove_collection(storage::Connection& sql, const Actor& actor, std::string_view id);

}  // namespace tickhall::admin
