#include "storage/sqlite.hpp"

#include <fmt/core.h>
#include <sqlite3.h>

#include <algorithm>
#include <map>

namespace tickhall::storage {
namespace {

/// How long a statement waits for another program's lock. The server must be able to stop within five seconds.
constexpr int lock_wait_ms = 1000;
/// The wait after one that timed out. Otherwise each write in a queue would take a second to be refused.
constexpr int short_lock_wait_ms = 10;

Row::Names names_of(sqlite3_stmt* statement) {
  std::vector<std::string> names(static_cast<std::size_t>(sqlite3_column_count(statement)));
  for (int column = 0; std::string & name : names) name = sqlite3_column_name(statement, column++);
  return std::make_shared<const std::vector<std::string>>(std::move(names));
}

Row read_row(sqlite3_stmt* statement, const Row::Names& names) {
  std::vector<Row::Value> values;
  for (int column = 0; column < sqlite3_column_count(statement); ++column) {
    const int type = sqlite3_column_type(statement, column);
    if (type == SQLITE_NULL) {
      values.emplace_back(nullptr);
    } else if (type == SQLITE_INTEGER) {
      values.emplace_back(sqlite3_column_int64(statement, column));
    } else {
      const auto* text = static_cast<const char*>(sqlite3_column_blob(statement, column));
      const auto size = static_cast<std::size_t>(sqlite3_column_bytes(statement, column));
      values.emplace_back(size == 0 ? std::string() : std::string(text, size));
    }
  }
  return {names, std::move(values)};
}

int bind(sqlite3_stmt* statement, int index, const Parameter& parameter) {
  if (const auto* number = std::get_if<std::int64_t>(&parameter)) return sqlite3_bind_int64(statement, index, *number);
  if (const auto* text = std::get_if<std::string_view>(&parameter)) {
    // A null pointer would bind NULL, and an empty view may hold one.
    return sqlite3_bind_text64(statement, index, text->empty() ? "" : text->data(), text->size(), SQLITE_STATIC,
                               SQLITE_UTF8);
  }
  return sqlite3_bind_null(statement, index);
}

class SqliteConnection final : public Connection {
 public:
  SqliteConnection(const std::string& uri, int flags) {
    sqlite3* database = nullptr;
    const int status = sqlite3_open_v2(uri.c_str(), &database, flags | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX, nullptr);
    database_.reset(database);
    check(status);
    check(sqlite3_busy_timeout(database, lock_wait_ms));
  }

  Rows run_with(std::string_view sql, std::span<const Parameter> parameters) override {
    const Statement reset_on_return(prepared(sql), sqlite3_reset);
    sqlite3_stmt* statement = reset_on_return.get();
    if (std::ssize(parameters) != sqlite3_bind_parameter_count(statement)) {
      throw std::logic_error("Wrong number of parameters for " + std::string(sql));
    }
    int index = 0;
    for (const Parameter& parameter : parameters) check(bind(statement, ++index, parameter));

    Rows rows;
    int status = sqlite3_step(statement);
    const Row::Names names = status == SQLITE_ROW ? names_of(statement) : nullptr;
    for (; status == SQLITE_ROW; status = sqlite3_step(statement)) rows.push_back(read_row(statement, names));
    if (sql.starts_with("BEGIN")) {
      sqlite3_busy_timeout(database_.get(), status == SQLITE_BUSY ? short_lock_wait_ms : lock_wait_ms);
    }
    if (status != SQLITE_DONE) check(status);
    return rows;
  }

  void send_with(std::string_view sql, std::span<const Parameter> parameters) override { run_with(sql, parameters); }

  std::vector<Rows> run_for_each(std::string_view sql, std::size_t width, std::span<const Parameter> values) override {
    std::vector<Rows> all;
    for (; !values.empty(); values = values.subspan(width)) all.push_back(run_with(sql, values.first(width)));
    return all;
  }

  void run_script(const std::string& sql) override {
    check(sqlite3_exec(database_.get(), sql.c_str(), nullptr, nullptr, nullptr));
  }

 private:
  using Statement = std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>;

  sqlite3_stmt* prepared(std::string_view sql) {
    if (const auto found = statements_.find(sql); found != statements_.end()) return found->second.get();
    // SQLite would number $2 and $1 in the order that they first appear.
    std::string numbered(sql);
    std::ranges::replace(numbered, '$', '?');
    sqlite3_stmt* statement = nullptr;
    check(sqlite3_prepare_v3(database_.get(), numbered.c_str(), -1, SQLITE_PREPARE_PERSISTENT, &statement, nullptr));
    statements_.emplace(sql, Statement(statement, sqlite3_finalize));
    return statement;
  }

  void check(int status) const {
    if (status == SQLITE_OK) return;
    const std::string why = sqlite3_errmsg(database_.get());
    if (status == SQLITE_CONSTRAINT || status == SQLITE_TOOBIG || status == SQLITE_MISMATCH) throw Violation(why);
    // SQLite's own words do not tell a quota from a broken disk.
    const int cause = status == SQLITE_IOERR || status == SQLITE_CANTOPEN ? sqlite3_system_errno(database_.get()) : 0;
    throw Failure(cause == 0 ? why : fmt::format("{} ({})", why, std::generic_category().message(cause)));
  }

  std::unique_ptr<sqlite3, int (*)(sqlite3*)> database_{nullptr, sqlite3_close};
  std::map<std::string, Statement, std::less<>> statements_;
};

std::string uri_of(const std::filesystem::path& file) {
  std::string uri = "file://";
  for (const char letter : std::filesystem::absolute(file).string()) {
    const bool special = letter == '%' || letter == '?' || letter == '#';
    uri += special ? fmt::format("%{:X}", static_cast<int>(letter)) : std::string(1, letter);
  }
  return uri;
}

/// Opened plainly, even for reading, a database gets a log and an index beside it, or has its index rebuilt.
std::string_view untouching_query(const std::filesystem::path& file) {
  if (!std::filesystem::exists(file.string() + "-wal")) return "?immutable=1";
  return std::filesystem::exists(file.string() + "-shm") ? "?readonly_shm=1" : "";
}

}  // namespace

std::unique_ptr<Connection> open_sqlite(const std::filesystem::path& file, Access access) {
  if (access == Access::look) {
    return std::make_unique<SqliteConnection>(uri_of(file).append(untouching_query(file)), SQLITE_OPEN_READONLY);
  }
  if (access == Access::read) {
    auto connection = std::make_unique<SqliteConnection>(uri_of(file), SQLITE_OPEN_READWRITE);
    // Reading opens the write-ahead log too, so that no later read can fail for want of a file descriptor.
    connection->run_script("PRAGMA query_only = ON; PRAGMA user_version");
    return connection;
  }
  return std::make_unique<SqliteConnection>(uri_of(file), SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);
}

std::unique_ptr<Connection> open_scratch_sqlite() {
  return std::make_unique<SqliteConnection>(":memory:", SQLITE_OPEN_READWRITE);
}

}  // namespace tickhall::storage
