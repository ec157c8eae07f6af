#include "storage/database.hpp"

#include <fmt/core.h>

#include "storage/sqlite.hpp"
#include "support/embedded.hpp"

namespace tickhall::storage {
namespace {

/// The number of migrations that have run.
std::size_t version_of(Connection& connection) {
  const auto version = static_cast<std::size_t>(connection.run("PRAGMA user_version").at(0).integer(0));
  if (version > embedded::sqlite_migrations().size()) throw Failure("it was written by a newer Tickhall");
  return version;
}

void migrate(Connection& connection) {
  const auto migrations = embedded::sqlite_migrations();
  for (const embedded::File& migration : migrations.subspan(version_of(connection))) {
    connection.run_script(std::string(migration.content));
  }
  connection.run_script(fmt::format("PRAGMA user_version = {}", migrations.size()));
}

void roll_back(Connection& connection) {
  try {
    connection.run("ROLLBACK");
  } catch (const Failure&) {  // NOLINT(bugprone-empty-catch): after some faults SQLite has rolled back by itself.
  }
}

}  // namespace

Database::Database(const std::filesystem::path& file) {
  try {
    writer_.connection = open_sqlite(file);
    version_of(*writer_.connection);  // Refuses a newer database before anything is written to it.
    writer_.connection->run_script("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON");
    write(migrate);
    reader_.connection = open_sqlite(file);
    reader_.connection->run_script("PRAGMA query_only = ON");
  } catch (const Failure& failure) {
    throw Failure(fmt::format("Cannot open the database {}: {}.", file.string(), failure.what()));
  }
}

void Database::in_transaction(Lane& lane, const std::function<void(Connection&)>& work) {
  const std::scoped_lock lock(lane.mutex);
  if (lane.closed) throw Failure("the server is stopping");
  Connection& connection = *lane.connection;
  connection.run(lane.begin);
  try {
    work(connection);
    connection.run("COMMIT");
  } catch (...) {
    roll_back(connection);
    throw;
  }
}

}  // namespace tickhall::storage
