#include "support/first_try.hpp"

#include <pthread.h>

#include <ctime>
#include <utility>

#include "support/waiting.hpp"

namespace tickhall {
namespace {

std::chrono::nanoseconds time_on(clockid_t clock) {
  timespec time{};
  clock_gettime(clock, &time);
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

}  // namespace

FirstTry::FirstTry(std::chrono::milliseconds length, const std::stop_token& cancelled,
                   std::function<bool()> others_wait)
    : on_cancel_(cancelled, [this] { stop_.request_stop(); }) {
  clockid_t clock{};
  pthread_getcpuclockid(pthread_self(), &clock);
  watcher_ = std::jthread(
      [this, clock, end = time_on(clock) + length, others_wait = std::move(others_wait)](const std::stop_token& over) {
        while (sleep_until(std::chrono::steady_clock::now() + std::chrono::milliseconds(1), over)) {
          if (time_on(clock) >= end && others_wait()) stop_.request_stop();
        }
      });
}

}  // namespace tickhall
