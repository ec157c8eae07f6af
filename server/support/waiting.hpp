#pragma once

#include <chrono>
#include <condition_variable>
#include <future>
#include <memory>
#include <mutex>
#include <stop_token>
#include <type_traits>

#include "support/executor.hpp"

namespace tickhall {

/// False if it was asked to stop first.
inline bool sleep_until(std::chrono::steady_clock::time_point time, const std::stop_token& stop) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any().wait_until(lock, stop, time, [] { return false; });
  return !stop.stop_requested();
}

/// Has the loop answer the question. A loop that is stopped never does, so wait with a deadline.
template <typename Question>
auto ask(Loop& loop, Question question) {
  const auto answer = std::make_shared<std::promise<std::invoke_result_t<Question>>>();
  auto future = answer->get_future();
  loop.post([answer, question = std::move(question)] { answer->set_value(question()); });
  return future;
}

}  // namespace tickhall
