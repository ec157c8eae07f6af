#pragma once

#include <filesystem>
#include <span>

#include "storage/connection.hpp"
#include "support/embedded.hpp"

namespace tickhall::storage {

using Migrations = std::span<const embedded::File>;

/// A later Tickhall has migrated the database, so trying again cannot help.
class NewerDatabase : public Failure {
 public:
  using Failure::Failure;
};

/// Throws a NewerDatabase if more migrations have run than this program has.
void refuse_newer(std::int64_t version, Migrations migrations);

/// For a command, which must not migrate: the server would go on without knowing of the new tables.
[[noreturn]] void refuse_beside_older_server();

/// Of SQLite: the number of migrations that have run. Throws a Failure for a newer database, or another program's.
std::size_t version_of(Connection& connection, Migrations migrations);

/// Runs those that are missing, all or none, having copied the database to a file beside it.
void migrate(Connection& connection, const std::filesystem::path& file, Migrations migrations);

}  // namespace tickhall::storage
