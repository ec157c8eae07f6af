#pragma once

#include <cstdlib>
#include <thread>

#include "support/allowance.hpp"
#include "support/waiting.hpp"

namespace tickhall::app {

/// Ends the process at a set time, unless it is destroyed first. Not all work can be interrupted, and a transaction
/// that is cut short is as safe as in a crash.
class ExitDeadline {
 public:
  /// Replaces what was set before.
  void set(Clock::time_point time, int status) {
    thread_ = {};  // First, so that the next can have its stack if memory is short.
    thread_ = std::jthread([time, status](const std::stop_token& stop) {
      if (sleep_until(time, stop)) std::_Exit(status);
    });
  }

 private:
  std::jthread thread_;
};

}  // namespace tickhall::app
