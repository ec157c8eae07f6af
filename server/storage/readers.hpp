#pragma once

#include <condition_variable>
#include <cstddef>
#include <functional>
#include <memory>
#include <mutex>
#include <vector>

#include "storage/connection.hpp"

namespace tickhall::storage {

/// Lends each read a connection of its own, so that a short read does not wait for a long one. Connections are opened
/// as they are needed, and kept. For any thread.
class Readers {
 public:
  /// More than the threads that may read for long, in app/pools.hpp.
  static constexpr std::size_t most = 12;

  /// Opens the first connection at once. Call it before use().
  void start(std::function<std::unique_ptr<Connection>()> open);

  /// Waits for a connection only if `most` are in use, or the database gives no more.
  void use(const std::function<void(Connection&)>& work);

 private:
  Connection& borrow();
  void give_back(Connection& connection);

  std::function<std::unique_ptr<Connection>()> open_;
  std::mutex mutex_;
  std::condition_variable returned_;
  std::vector<std::unique_ptr<Connection>> all_;
  /// The last to come back is lent first, since its cache and statements are ready.
  std::vector<Connection*> idle_;
  std::size_t opening_ = 0;
};

}  // namespace tickhall::storage
