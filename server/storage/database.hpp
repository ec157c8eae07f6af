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
#include "support/durations.hpp"

namespace tickhall::storage {

/// Transactions, from any thread but a shard's, since they block. Reads have their own connection, so they never wait
/// for a write. If `work` throws, its transaction is rolled back.
class Database {
 public:
  /// Opens the file, making or migrating it as needed.
  explicit Database(const std::filesystem::path& file, Migrations migrations = embedded::sqlite_migrations());

  template <typename Work>
  auto read(const Work& work) {
    return transact(reader_, work);
  }

  template <typename Work>
  auto write(const Work& work) {
    return transact(writer_, work);
  }

  /// Commits a write that changes nothing. Throws a Failure if it cannot.
  void probe();

  [[nodiscard]] const Durations& commit_times() const { return writer_.times; }
  [[nodiscard]] std::uint64_t failed_commits() const { return writer_.failures; }

  /// Fails every transaction that has not begun, so that a queue of them cannot hold up a stop.
  void close() { writer_.closed = reader_.closed = true; }

 private:
  struct Lane {
    std::string_view begin;
    std::unique_ptr<Connection> connection;
    std::mutex mutex;
    std::atomic<bool> closed;
    Durations times;
    std::atomic<std::uint64_t> failures;
  };

  template <typename Work>
  static auto transact(Lane& lane, const Work& work) {
    using Answer = std::invoke_result_t<Work, Connection&>;
    if constexpr (std::is_void_v<Answer>) {
      in_lane(lane, work);
    } else {
      Answer answer{};
      in_lane(lane, [&](Connection& connection) { answer = work(connection); });
      return answer;
    }
  }

  static void in_lane(Lane& lane, const std::function<void(Connection&)>& work);

  Lane writer_{.begin = "BEGIN IMMEDIATE"};
  Lane reader_{.begin = "BEGIN"};
};

}  // namespace tickhall::storage
