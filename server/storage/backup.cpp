#include "storage/backup.hpp"

#include <fmt/core.h>

#include "storage/data_folder.hpp"
#include "storage/migrations.hpp"
#include "storage/snapshot.hpp"
#include "storage/sqlite.hpp"

namespace tickhall::storage {
namespace {

namespace fs = std::filesystem;

void require_schema(Connection& connection, Migrations migrations) {
  const auto model = open_scratch_sqlite();
  for (const embedded::File& migration : migrations) model->run_script(std::string(migration.content));
  // SQLite's own check finds no lost trigger, and a lost index only in some schemas.
  for (const Row& part : model->run("SELECT name, type FROM sqlite_schema ORDER BY type <> 'table'")) {
    if (connection.any("SELECT 1 FROM sqlite_schema WHERE name = $1", {part.text("name")})) continue;
    throw Failure(fmt::format("it is {}, since it has no {} {}",
                              part.text("type") == "table" ? "not a Tickhall database" : "damaged", part.text("type"),
                              part.text("name")));
  }
}

void require_sound(Connection& connection) {
  const Migrations migrations = embedded::sqlite_migrations();
  const std::size_t version = version_of(connection, migrations);
  if (version == 0) throw Failure("it is empty");
  require_schema(connection, migrations.first(version));
  if (connection.row("PRAGMA integrity_check(1)").text() != "ok") throw Failure("it is damaged");
  if (connection.any("PRAGMA foreign_key_check")) throw Failure("it refers to rows that are missing");
}

void require_empty(const fs::path& folder) {
  if (!fs::is_directory(folder)) return;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    // A new file system has the first, and the others hold no data.
    const std::string name = entry.path().filename();
    if (name != "lost+found" && name != "tickhall.lock" && name != reserve_name) {
      throw Failure(fmt::format("the folder {} is not empty, so choose another with --data", folder.string()));
    }
  }
}

}  // namespace

void back_up(const fs::path& folder, const fs::path& file) {
  const fs::path database = existing_database(folder);
  try {
    if (fs::exists(file)) throw Failure(fmt::format("{} exists already, so choose another name", file.string()));
    version_of(*open_sqlite(database, Access::look), embedded::sqlite_migrations());
    write_snapshot(*open_sqlite(database), file);
  } catch (const Failure& failure) {
    throw Failure(fmt::format("Cannot back up {}: {}.", database.string(), failure.what()));
  }
}

void restore(const fs::path& file, const fs::path& folder) {
  const auto explained = [&](const auto& step) {
    try {
      step();
    } catch (const Failure& failure) {
      throw Failure(fmt::format("Cannot restore {}: {}.", file.string(), failure.what()));
    }
  };
  std::unique_ptr<Connection> backup;
  explained([&] {
    require_empty(folder);
    backup = open_sqlite(file, Access::look);
    require_sound(*backup);
  });
  const DataFolder held(folder);
  explained([&] {
    require_empty(folder);  // A server may have come and gone during the checks.
    write_snapshot(*backup, held.database_file());
  });
}

}  // namespace tickhall::storage
