#pragma once

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <map>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

#include "support/executor.hpp"

namespace tickhall {

/// A few threads behind a bounded queue. Each kind of work has its own pool, so that none can starve another.
/// Destroying it waits for the running tasks and drops the rest.
class WorkerPool final : public Workers {
 public:
  /// How far its threads give way to the shards when cores are short, as their niceness.
  enum class Priority : std::uint8_t { normal = 0, nearly_normal = 2, lower = 6, background = 10 };

  enum class Order : std::uint8_t {
    oldest_first,
    /// The oldest and the newest by turns, so that a newcomer need not wait for a backlog, and none waits for ever.
    both_ends,
    /// The same among those that have had the fewest turns. The others wait for them.
    both_ends_of_fewest_turns
  };

  struct Options {
    std::string name;
    std::size_t threads = 1;
    std::size_t queue_limit = 1;
    Priority priority = Priority::normal;
    Order order = Order::oldest_first;
  };

  explicit WorkerPool(Options options);
  ~WorkerPool() override;

  [[nodiscard]] bool submit(Task task) override { return submit_turn(std::move(task), 0); }
  /// Work that has begun is never refused.
  [[nodiscard]] bool submit_turn(Task task, std::size_t turns_had) override;

  [[nodiscard]] const std::string& name() const { return options_.name; }
  [[nodiscard]] std::size_t waiting() const;
  /// How many tasks it has refused.
  [[nodiscard]] std::uint64_t overflows() const { return overflows_; }

 private:
  void work(const std::stop_token& stop);
  Task take(const std::stop_token& stop);

  Options options_;
  std::atomic<std::uint64_t> overflows_ = 0;
  mutable std::mutex mutex_;
  std::condition_variable_any filled_;
  /// By the turns that each has had, and then in the order that they came.
  std::multimap<std::size_t, Task> queue_;
  bool newest_is_next_ = false;
  std::vector<std::jthread> threads_;
};

}  // namespace tickhall
