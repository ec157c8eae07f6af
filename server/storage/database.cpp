#include "storage/database.hpp"

#include <fmt/core.h>

#include <optional>

#include "storage/data_folder.hpp"
#include "storage/sqlite.hpp"
#include "storage/transaction.hpp"

namespace tickhall::storage {
namespace {

DataFolder hold_against_servers(const std::filesystem::path& file) {
  try {
    return DataFolder(file.parent_path());
  } catch (const Failure&) {
    refuse_beside_older_server();
  }
}

}  // namespace

Database::Database(const std::filesystem::path& file, Migrations migrations, Tenancy tenancy) {
  try {
    // Even a connection that only reads would fold the write-ahead log into a database that it must leave alone.
    const std::size_t version = exists(file) ? version_of(*open_sqlite(file, Access::look), migrations) : 0;
    std::optional<DataFolder> held;
    if (tenancy == Tenancy::command && version > 0 && version < migrations.size()) held = hold_against_servers(file);
    writer_.connection = open_sqlite(file);
    // The limit gives back the space that the log took while a long reader held it up.
    writer_.connection->run_script(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA journal_size_limit = 16777216");
    // A busy commit changes hundreds of pages, most of which the next changes again. With the defaults they would be
    // read back, copied to a temporary file by each statement that can fail, and checkpointed every other commit.
    writer_.connection->run_script(
        "PRAGMA cache_size = -8192; PRAGMA temp_store = MEMORY; PRAGMA wal_autocheckpoint = 4000");
    // Before 3.51.3, SQLite can lose a commit if one program checkpoints just as another starts the log anew.
    if (tenancy == Tenancy::command) writer_.connection->run_script("PRAGMA wal_autocheckpoint = 0");
    migrate(*writer_.connection, file, migrations);
    writer_.connection->run_script("PRAGMA foreign_keys = ON");
    idle_write_ = fmt::format("PRAGMA user_version = {}", migrations.size());
    readers_.start([file] { return open_sqlite(file, Access::read); });
  } catch (const Failure& failure) {
    throw Failure(fmt::format("Cannot open the database {}: {}.", file.string(), failure.what()));
  }
}

void Database::probe() {
  write_alongside([this](Connection& sql) { sql.run_script(idle_write_); });
}

void Database::check_open() const {
  if (closed_) throw Failure("the server is stopping");
}

void Database::run_on(Readers& readers, const std::function<void(Connection&)>& work) {
  readers.use([&](Connection& sql) {
    check_open();
    in_transaction(sql, begin_reading_, work);
  });
}

void Database::run_on(Writer& writer, const std::function<void(Connection&)>& work) {
  const std::scoped_lock lock(writer.mutex);
  check_open();
  const auto began = std::chrono::steady_clock::now();
  try {
    in_transaction(*writer.connection, writer.begin, [&](Connection& sql) {
      if (!writer.lock.empty()) sql.run(writer.lock);
      if (guard_) guard_(sql);
      work(sql);
    });
  } catch (const Failure&) {
    ++failed_commits_;
    throw;
  }
  commit_times_.add(std::chrono::steady_clock::now() - began);
}

}  // namespace tickhall::storage
