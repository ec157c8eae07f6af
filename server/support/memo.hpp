#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <mutex>
#include <string>
#include <unordered_map>

#include "support/allowance.hpp"

namespace tickhall {

/// Shares the answer to a question that many ask. One that is asked only now and then is always worked out afresh, and
/// one that is asked all the time once a second, or when its version changes. For any thread.
template <typename Answer>
class Memo {
 public:
  template <typename Work>
  std::shared_ptr<const Answer> get(const std::string& question, std::uint64_t version, const Work& work) {
    std::unique_lock lock(mutex_);
    if (kept_.size() > most_questions) kept_.clear();
    Kept& found = kept_[question];
    const bool asked_often = found.afresh.take(afresh_rate, Clock::now()) > Clock::duration::zero();
    if (asked_often && found.answer && found.version == version) return found.answer;
    lock.unlock();
    auto answer = std::make_shared<const Answer>(work());
    lock.lock();
    Kept& kept = kept_[question];
    kept.version = version;
    return kept.answer = std::move(answer);
  }

 private:
  static constexpr Rate afresh_rate{.burst = 20, .interval = std::chrono::seconds(1)};
  static constexpr std::size_t most_questions = 256;

  struct Kept {
    Allowance afresh;
    std::uint64_t version = 0;
    std::shared_ptr<const Answer> answer;
  };

  std::mutex mutex_;
  std::unordered_map<std::string, Kept> kept_;
};

}  // namespace tickhall
