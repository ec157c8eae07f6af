#pragma once

#include <chrono>

namespace tickhall {

/// How long this thread has worked since the timer was made. Time in which it was frozen or waited for a core is left
/// out, all but a millisecond at most, so that nobody is charged for the machine's stalls.
class WorkTimer {
 public:
  WorkTimer();

  [[nodiscard]] std::chrono::nanoseconds elapsed() const;

 private:
  std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
  std::chrono::nanoseconds cpu_before_;
};

}  // namespace tickhall
