#pragma once

#include <atomic>
#include <filesystem>
#include <functional>
#include <memory>
#include <mutex>
#include <string_view>
#include <type_traits>

#include "storage/connection.hpp"
#include "storage/migrations.hpp"
#include "storage/readers.hpp"
#include "support/durations.hpp"

namespace tickhall::storage {

/// Who else may be using a database.
enum class Tenancy : std::uint8_t {
  command,        ///< Anybody.
  only_server,    ///< No other server.
  one_of_several  ///< Other servers, if they are of several too.
};

/// Transactions, from any thread but a shard's, since they block. Each read has a connection to itself, so it waits
/// for no write and no other read. If `work` throws, its transaction is rolled back.
class Database {
 public:
  /// Opens the file, making or migrating it as needed.
  explicit Database(const std::filesystem::path& file, Migrations migrations = embedded::sqlite_migrations(),
                    Tenancy tenancy = Tenancy::only_server);

  /// The same for PostgreSQL, in postgres_database.cpp.
  Database(const std::string& url, Tenancy tenancy);

  template <typename Work>
  auto read(const Work& work) {
    return transact(readers_, work);
  }

  /// No other write runs meanwhile, on any server.
  template <typename Work>
  auto write(const Work& work) {
    return transact(writer_, work);
  }

  /// Other servers may be doing the same meanwhile, so `work` must lock a row before it relies on it. If this throws,
  /// nothing was committed, even if the connection broke at the last moment, unless close() came first.
  template <typename Work>
  auto write_alongside(const Work& work) {
    return transact(alongside_.connection ? alongside_ : writer_, work);
  }

  /// `check` begins every write from now on, and may throw. Call it before other threads write.
  void guard_writes(std::function<void(Connection&)> check) { guard_ = std::move(check); }

  /// Commits a write that changes nothing. Throws a Failure if it cannot.
  void probe();

  [[nodiscard]] const Durations& commit_times() const { return commit_times_; }
  [[nodiscard]] std::uint64_t failed_commits() const { return failed_commits_; }

  /// Fails every transaction that has not begun, so that a queue of them cannot hold up a stop.
  void close() { closed_ = true; }

 private:
  /// A connection that writes.
  struct Writer {
    std::string_view begin;
    /// Follows `begin`, unless it is empty.
    std::string_view lock;
    std::unique_ptr<Connection> connection;
    std::mutex mutex;
  };

  template <typename Place, typename Work>
  auto transact(Place& place, const Work& work) {
    using Answer = std::invoke_result_t<Work, Connection&>;
    if constexpr (std::is_void_v<Answer>) {
      run_on(place, work);
    } else {
      Answer answer{};
      run_on(place, [&](Connection& connection) { answer = work(connection); });
      return answer;
    }
  }

  void run_on(Writer& writer, const std::function<void(Connection&)>& work);
  void run_on(Readers& readers, const std::function<void(Connection&)>& work);
  void check_open() const;

  std::atomic<bool> closed_ = false;
  Writer writer_{.begin = "BEGIN IMMEDIATE"};
  std::string_view begin_reading_ = "BEGIN";
  Readers readers_;
  /// For write_alongside(). On SQLite, which has one writer at a time, it has no connection.
  Writer alongside_;
  std::function<void(Connection&)> guard_;
  std::string idle_write_;
  Durations commit_times_;
  std::atomic<std::uint64_t> failed_commits_ = 0;
};

}  // namespace tickhall::storage
