// How a Database is opened on PostgreSQL, where advisory locks give it SQLite's one writer across all servers.

#include <fmt/core.h>

#include "storage/database.hpp"
#include "storage/postgres.hpp"
#include "storage/transaction.hpp"
#include "support/log.hpp"

namespace tickhall::storage {
namespace {

/// Each statement after the lock must see what was committed while it waited.
constexpr std::string_view begin_writing = "BEGIN ISOLATION LEVEL READ COMMITTED";
constexpr std::string_view lock_alone = "SELECT pg_advisory_xact_lock(hashtext('tickhall writes'))";
constexpr std::string_view lock_alongside = "SELECT pg_advisory_xact_lock_shared(hashtext('tickhall writes'))";

std::size_t postgres_version(Connection& sql, Migrations migrations) {
  const Row tables = sql.row(R"(
      SELECT count(*) AS in_all, count(*) FILTER (WHERE tablename = 'tickhall_version') AS ours
      FROM pg_tables WHERE schemaname = current_schema())");
  if (tables.integer("in_all") == 0) return 0;
  if (tables.integer("ours") == 0) throw Failure("it is not a Tickhall database");
  const std::int64_t version = sql.integer("SELECT number FROM tickhall_version");
  refuse_newer(version, migrations);
  return static_cast<std::size_t>(version);
}

/// Every write of a server checks its lease, or else the installation's name, so none of theirs can follow this.
void shut_out_older_servers(Connection& sql, Tenancy tenancy) {
  if (tenancy == Tenancy::command &&
      !sql.any("SELECT 1 WHERE pg_try_advisory_xact_lock(hashtext('tickhall servers'))")) {
    refuse_beside_older_server();
  }
  sql.run_script("DELETE FROM servers; UPDATE installation SET id = ''");
}

void migrate_postgres(Connection& connection, Tenancy tenancy) {
  const Migrations migrations = embedded::postgresql_migrations();
  if (connection.row("SHOW server_encoding").text() != "UTF8") throw Failure("its encoding is not UTF8");
  if (postgres_version(connection, migrations) == migrations.size()) return;
  std::size_t version = 0;
  in_transaction(connection, begin_writing, [&](Connection& sql) {
    sql.run_script("SET LOCAL lock_timeout = 0");
    sql.run(lock_alone);
    version = postgres_version(sql, migrations);  // Again, since another server may have come first.
    if (version > 0 && version < migrations.size()) shut_out_older_servers(sql, tenancy);
    for (const embedded::File& migration : migrations.subspan(version)) sql.run_script(std::string(migration.content));
    sql.run("UPDATE tickhall_version SET number = $1", {std::ssize(migrations)});
  });
  if (version > 0 && version < migrations.size()) {
    log::info("Migrated the database.", {{"from", version}, {"to", migrations.size()}});
  }
}

/// The connection that stores matches holds this lock. It waits, since a killed server takes a moment to release it.
void take_tenancy(Tenancy tenancy, Connection& sql) {
  const bool alone = tenancy == Tenancy::only_server;
  try {
    sql.run(alone ? "SELECT pg_advisory_lock(hashtext('tickhall servers'))"
                  : "SELECT pg_advisory_lock_shared(hashtext('tickhall servers'))");
  } catch (const Failure&) {
    sql.run("SELECT 1");  // If this fails too, the lock was not the cause.
    throw Failure("another server is using it, and servers can share it only if all have --bus");
  }
}

std::string cannot_open(const Failure& why) {
  return fmt::format("Cannot open the PostgreSQL database: {}.", why.what());
}

}  // namespace

Database::Database(const std::string& url, Tenancy tenancy)
    : writer_{.begin = begin_writing, .lock = lock_alone},
      begin_reading_("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"),
      alongside_{.begin = begin_writing, .lock = lock_alongside},
      idle_write_("UPDATE tickhall_version SET number = number") {
  try {
    if (tenancy != Tenancy::command) {
      alongside_.connection = open_postgres({url, std::bind_front(take_tenancy, tenancy), &closed_});
    }
    writer_.connection = open_postgres({.url = url});
    migrate_postgres(*writer_.connection, tenancy);
    writer_.connection->run("DELETE FROM commits WHERE written_at < now() - interval '30 days'");
    readers_.start([url] { return open_postgres({.url = url}); });
  } catch (const NewerDatabase& newer) {
    throw NewerDatabase(cannot_open(newer));
  } catch (const Failure& failure) {
    throw Failure(cannot_open(failure));
  }
}

}  // namespace tickhall::storage
