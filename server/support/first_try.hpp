#pragma once

#include <chrono>
#include <functional>
#include <stop_token>
#include <thread>

namespace tickhall {

/// Watches the thread that makes it, and asks its work to stop if that proves long and keeps others waiting.
class FirstTry {
 public:
  /// `length` is of the thread's own time, so that a busy machine makes no work look long. `others_wait` is asked on
  /// another thread.
  FirstTry(std::chrono::milliseconds length, const std::stop_token& cancelled, std::function<bool()> others_wait);

  /// It is also asked to stop once the work is cancelled.
  [[nodiscard]] std::stop_token stop() const { return stop_.get_token(); }

 private:
  std::stop_source stop_;
  std::stop_callback<std::function<void()>> on_cancel_;
  std::jthread watcher_;
};

}  // namespace tickhall
