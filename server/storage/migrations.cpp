#include "storage/migrations.hpp"

#include <fmt/core.h>

#include "storage/snapshot.hpp"
#include "storage/transaction.hpp"
#include "support/log.hpp"

namespace tickhall::storage {
namespace {

void run_migration(Connection& connection, const embedded::File& migration) {
  try {
    connection.run_script(std::string(migration.content));
    if (connection.any("PRAGMA foreign_key_check")) throw Failure("it leaves a broken reference");
  } catch (const Failure& failure) {
    throw Failure(fmt::format("the migration {} failed ({}), so nothing was changed", migration.path, failure.what()));
  }
}

}  // namespace

void refuse_newer(std::int64_t version, Migrations migrations) {
  if (version <= std::ssize(migrations)) return;
  throw NewerDatabase(fmt::format("it was written by a newer Tickhall (its version is {}, and this one knows {})",
                                  version, migrations.size()));
}

void refuse_beside_older_server() {
  throw Failure("an older Tickhall server is using it, so stop or upgrade that first");
}

std::size_t version_of(Connection& connection, Migrations migrations) {
  const Row row =
      connection.row("SELECT user_version, (SELECT count(*) FROM sqlite_schema) AS tables FROM pragma_user_version");
  const std::int64_t version = row.integer("user_version");
  refuse_newer(version, migrations);
  if (version < 0 || (version == 0 && row.integer("tables") > 0)) throw Failure("it is not a Tickhall database");
  return static_cast<std::size_t>(version);
}

void migrate(Connection& connection, const std::filesystem::path& file, Migrations migrations) {
  const std::size_t version = version_of(connection, migrations);
  if (version == migrations.size()) return;
  const std::filesystem::path backup = file.parent_path() / fmt::format("backup-of-version-{}.db", version);
  if (version > 0) write_snapshot(connection, backup);

  // SQLite changes a table by making it anew, and dropping the old one must not cascade.
  connection.run_script("PRAGMA foreign_keys = OFF");
  in_transaction(connection, "BEGIN IMMEDIATE", [&](Connection& sql) {
    // Asked again under the lock, since another program may have come first.
    for (const embedded::File& migration : migrations.subspan(version_of(sql, migrations)))
      run_migration(sql, migration);
    sql.run_script(fmt::format("PRAGMA user_version = {}", migrations.size()));
  });
  if (version > 0) {
    log::info("Migrated the database.", {{"from", version}, {"to", migrations.size()}, {"backup", backup.string()}});
  }
}

}  // namespace tickhall::storage
