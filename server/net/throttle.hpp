#pragma once

#include <algorithm>

#include "protocol/client_message.hpp"
#include "support/allowance.hpp"

namespace tickhall::net {

/// Keeps one socket to its share of a shard's time, by saying how long to wait before reading on. Nothing is refused
/// or lost: what the sender writes meanwhile waits in the network.
class Throttle {
 public:
  static constexpr int one_part_in = 20;

  void charge(Clock::duration work, Clock::time_point now) {
    // A virtual machine's stall can pass for work. More than this is not the socket's doing.
    constexpr Clock::duration most = std::chrono::milliseconds(250);
    paid_at_ = std::max(paid_at_, now - (credit * one_part_in)) + (std::min(work, most) * one_part_in);
    behind_ = behind_ || paid_at_ > now;
  }

  /// The cost of a message may be known only later, so a burst is spread out until it is.
  void count_message(Clock::time_point now) {
    behind_ = behind_ && wait(now) > -credit;
    const Clock::duration gap = behind_ ? published_gap : burst_gap;
    paced_until_ = std::max(paced_until_, now - (at_once * gap)) + gap;
  }

  /// Zero or less if it may read now.
  [[nodiscard]] Clock::duration wait(Clock::time_point now) const { return std::max(paid_at_, paced_until_) - now; }

 private:
  /// The work that may be done at once after a rest.
  static constexpr Clock::duration credit = std::chrono::milliseconds(100);
  static constexpr int at_once = 32;
  static constexpr Clock::duration burst_gap = std::chrono::milliseconds(2);
  static constexpr Clock::duration published_gap =
      Clock::duration(std::chrono::seconds(1)) / protocol::messages_a_second;

  /// The time at which its work so far is within its share again.
  Clock::time_point paid_at_;
  Clock::time_point paced_until_;
  /// It was made to wait. What piled up meanwhile is read at the published rate, so that it is not taken for a flood.
  bool behind_ = false;
};

}  // namespace tickhall::net
