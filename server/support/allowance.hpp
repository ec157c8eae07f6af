#pragma once

#include <algorithm>
#include <chrono>
#include <mutex>
#include <string>
#include <unordered_map>

namespace tickhall {

using Clock = std::chrono::steady_clock;

/// So many at once, and then one each interval.
struct Rate {
  int burst = 1;
  Clock::duration interval{};
};

/// A token bucket, kept as the time at which it will be full again.
class Allowance {
 public:
  /// Zero if one was taken; otherwise how long to wait.
  Clock::duration take(const Rate& rate, Clock::time_point now) {
    const Clock::time_point full_at = std::max(full_at_, now) + rate.interval;
    const Clock::duration wait = full_at - now - rate.burst * rate.interval;
    if (wait > Clock::duration::zero()) return wait;
    full_at_ = full_at;
    return Clock::duration::zero();
  }

  void give_back(const Rate& rate) { full_at_ -= rate.interval; }

  [[nodiscard]] bool full(Clock::time_point now) const { return full_at_ <= now; }

 private:
  Clock::time_point full_at_;
};

/// An Allowance for each key, for any thread.
class Allowances {
 public:
  explicit Allowances(Rate rate) : rate_(rate) {}

  Clock::duration take(const std::string& key, Clock::time_point now) {
    const std::scoped_lock lock(mutex_);
    if (by_key_.size() >= forget_at_) forget_some(now);
    return by_key_[key].take(rate_, now);
  }

  void give_back(const std::string& key) {
    const std::scoped_lock lock(mutex_);
    if (const auto found = by_key_.find(key); found != by_key_.end()) found->second.give_back(rate_);
  }

  [[nodiscard]] const Rate& rate() const { return rate_; }

 private:
  static constexpr std::size_t fewest_keys = 1000;
  static constexpr std::size_t most_keys = 100'000;

  void forget_some(Clock::time_point now) {
    std::erase_if(by_key_, [now](const auto& entry) { return entry.second.full(now); });
    // Better to be lenient for a moment than to grow without bound or turn every newcomer away.
    while (by_key_.size() > most_keys / 2) by_key_.erase(by_key_.begin());
    forget_at_ = std::max(2 * by_key_.size(), fewest_keys);
  }

  Rate rate_;
  std::mutex mutex_;
  std::unordered_map<std::string, Allowance> by_key_;
  std::size_t forget_at_ = fewest_keys;
};

}  // namespace tickhall
