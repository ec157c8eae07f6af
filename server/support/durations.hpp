#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <cstdint>

namespace tickhall {

/// A histogram of how long something took. Any thread may add to it or read it.
class Durations {
 public:
  /// The upper bounds of all buckets but the last, which has none.
  static constexpr std::array<std::int64_t, 10> bounds_us{500,    1'000,  2'000,   4'000,   8'000,
                                                          16'000, 50'000, 100'000, 500'000, 2'000'000};

  void add(std::chrono::nanoseconds time) {
    const std::int64_t us = std::chrono::ceil<std::chrono::microseconds>(time).count();
    const auto bucket = static_cast<std::size_t>(std::ranges::lower_bound(bounds_us, us) - bounds_us.begin());
    counts_[bucket].fetch_add(1, std::memory_order_relaxed);
    sum_us_.fetch_add(us, std::memory_order_relaxed);
  }

  [[nodiscard]] std::uint64_t count(std::size_t bucket) const { return counts_.at(bucket); }
  [[nodiscard]] std::int64_t sum_us() const { return sum_us_; }

 private:
  std::array<std::atomic<std::uint64_t>, bounds_us.size() + 1> counts_{};
  std::atomic<std::int64_t> sum_us_ = 0;
};

}  // namespace tickhall
