#pragma once

#include <cstddef>
#include <functional>
#include <utility>

#include "support/interface.hpp"

namespace tickhall {

using Task = std::function<void()>;

/// A shard's event loop. Any thread may post to it, and tasks run in order.
class Loop : public Interface {
 public:
  virtual void post(Task task) = 0;
};

/// Threads for work that may block or take long.
class Workers : public Interface {
 public:
  /// False when the queue is full, and the task will not run.
  [[nodiscard]] virtual bool submit(Task task) = 0;

  /// The same for a later turn of work that is done in turns. Those that have had fewer go first.
  [[nodiscard]] virtual bool submit_turn(Task task, std::size_t /*turns_had*/) { return submit(std::move(task)); }
};

}  // namespace tickhall
