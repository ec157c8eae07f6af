#include "support/worker_pool.hpp"

#include <pthread.h>
#include <sys/resource.h>
#include <unistd.h>

#include <iterator>

#include "support/log.hpp"
#include "support/memory.hpp"

namespace tickhall {

WorkerPool::WorkerPool(Options options) : options_(std::move(options)) {
  for (std::size_t count = 0; count < options_.threads; ++count) {
    threads_.emplace_back([this](const std::stop_token& stop) { work(stop); });
  }
}

WorkerPool::~WorkerPool() {
  // All at once, or the last would go on taking tasks while the first is joined.
  for (std::jthread& thread : threads_) thread.request_stop();
}

bool WorkerPool::submit_turn(Task task, std::size_t turns_had) {
  {
    const std::scoped_lock lock(mutex_);
    if (turns_had == 0 && queue_.size() >= options_.queue_limit) {
      ++overflows_;
      return false;
    }
    queue_.emplace(turns_had, std::move(task));
  }
  filled_.notify_one();
  return true;
}

std::size_t WorkerPool::waiting() const {
  const std::scoped_lock lock(mutex_);
  return queue_.size();
}

void WorkerPool::work(const std::stop_token& stop) {
  pthread_setname_np(pthread_self(), options_.name.c_str());
  claim_heap();
  if (options_.priority != Priority::normal) {
    // On Linux this is the thread's alone.
    setpriority(PRIO_PROCESS, static_cast<id_t>(gettid()), static_cast<int>(options_.priority));
  }
  while (const Task task = take(stop)) {
    try {
      task();
    } catch (const std::exception& error) {
      log::error("A task failed.", {{"pool", options_.name}, {"why", error.what()}});
    }
  }
}

Task WorkerPool::take(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  filled_.wait(lock, stop, [this] { return !queue_.empty(); });
  if (stop.stop_requested()) return nullptr;
  const auto end = options_.order == Order::both_ends ? queue_.end() : queue_.upper_bound(queue_.begin()->first);
  const auto next = newest_is_next_ ? std::prev(end) : queue_.begin();
  newest_is_next_ = !newest_is_next_ && options_.order != Order::oldest_first;
  return std::move(queue_.extract(next).mapped());
}

}  // namespace tickhall
