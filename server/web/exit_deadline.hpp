#pragma once

#include <condition_variable>
#include <cstdlib>
#include <mutex>
#include <thread>

#include "support/allowance.hpp"

namespace tickhall::web {

/// Ends the process at a set time, unless it is destroyed first. Not all work can be interrupted, and a transaction
/// that is cut short is as safe as in a crash.
class ExitDeadline {
 public:
  /// Replaces what was set before.
  void set(Clock::time_point time, int status) {
    thread_ = std::jthread([time, status](const std::stop_token& stop) {
      std::mutex mutex;
      std::unique_lock lock(mutex);
      std::condition_variable_any().wait_until(lock, stop, time, [] { return false; });
      if (!stop.stop_requested()) std::_Exit(status);
    });
  }

 private:
  std::jthread thread_;
};

}  // namespace tickhall::web
