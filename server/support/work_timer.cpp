#include "support/work_timer.hpp"

#include <algorithm>
#include <ctime>

namespace tickhall {
namespace {

/// Reading a thread's CPU time is a system call, so it is not done for less than this.
constexpr std::chrono::milliseconds precision(1);

std::chrono::nanoseconds thread_cpu() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

std::chrono::nanoseconds recent_thread_cpu(std::chrono::steady_clock::time_point now) {
  thread_local std::chrono::steady_clock::time_point read_at;
  thread_local std::chrono::nanoseconds reading;
  if (now - read_at >= precision) {
    read_at = now;
    reading = thread_cpu();
  }
  return reading;
}

}  // namespace

WorkTimer::WorkTimer() : cpu_before_(recent_thread_cpu(began_)) {}

std::chrono::nanoseconds WorkTimer::elapsed() const {
  const std::chrono::nanoseconds passed = std::chrono::steady_clock::now() - began_;
  return passed < precision ? passed : std::min(passed, thread_cpu() - cpu_before_);
}

}  // namespace tickhall
