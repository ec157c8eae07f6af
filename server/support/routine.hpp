#pragma once

// Coroutines over Workers and a Loop, with no Asio, so that tests can run them from manual queues.
// g++ 12 miscompiles a lambda or a braced aggregate that is written inside a `co_await` expression: name it first.

#include <coroutine>
#include <functional>
#include <future>
#include <memory>
#include <type_traits>
#include <utility>

#include "support/executor.hpp"

namespace tickhall {

/// What a coroutine returns. Take its parameters by value. It lives for as long as a task that would resume it does, so
/// dropping that task cancels it.
class [[nodiscard]] Routine {
 public:
  // NOLINTBEGIN(readability-identifier-naming, readability-convert-member-functions-to-static): the language's names.
  struct promise_type {
    Routine get_return_object() {
      const std::shared_ptr<promise_type> owner(this, [](promise_type* own) { Handle::from_promise(*own).destroy(); });
      self = owner;
      return Routine(owner);
    }
    std::suspend_always initial_suspend() { return {}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    void return_void() {}
    void unhandled_exception() { throw; }

    std::weak_ptr<promise_type> self;
  };
  // NOLINTEND(readability-identifier-naming, readability-convert-member-functions-to-static)
  using Handle = std::coroutine_handle<promise_type>;

  explicit Routine(std::shared_ptr<promise_type> promise) : promise_(std::move(promise)) {}

  /// Runs it until it next waits or ends, and throws what it throws until then.
  void run() const { Handle::from_promise(*promise_).resume(); }

 private:
  std::shared_ptr<promise_type> promise_;
};

/// Awaiting it runs `work` on a worker, and gives what that returns or throws.
template <typename Result>
class [[nodiscard]] OnWorker {
 public:
  /// `submit` hands a task to a worker, or throws. `post` hands one back to the coroutine's own loop.
  OnWorker(std::function<void(Task)> submit, std::function<Result()> work, std::function<void(Task)> post)
      : submit_(std::move(submit)), work_(std::move(work)), post_(std::move(post)) {}

  [[nodiscard]] static bool await_ready() { return false; }

  void await_suspend(Routine::Handle handle) {
    submit_([this, routine = Routine(handle.promise().self.lock())] {
      work_();
      const auto post = std::move(post_);  // The coroutine may be past this object before the call returns.
      post([routine] { routine.run(); });
    });
  }

  Result await_resume() { return work_.get_future().get(); }

 private:
  std::function<void(Task)> submit_;
  std::packaged_task<Result()> work_;
  std::function<void(Task)> post_;
};

}  // namespace tickhall
