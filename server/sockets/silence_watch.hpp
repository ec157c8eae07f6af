#pragma once

#include <cstdint>
#include <functional>
#include <queue>
#include <utility>
#include <vector>

#include "protocol/types.hpp"

namespace tickhall::sockets {

/// Finds the sockets that have stopped sending. A message costs one store, and each socket is looked at about twice a
/// second. Time is counted in the shard's ticks, which stand still with it, so its own stall is nobody's silence.
class SilenceWatch {
 public:
  /// 600 ms, and the part of a tick that had passed before the last message came.
  static constexpr Tick limit = (ticks_per_second * 6 / 10) + 1;

  /// What is kept with each socket.
  struct Entry {
    Tick heard_at = 0;
    bool wanted = false;
    bool queued = false;
  };

  void hear(std::uint64_t serial, Entry& entry, Tick now) {
    entry.heard_at = now;
    if (entry.wanted && !std::exchange(entry.queued, true)) due_.emplace(now + limit, serial);
  }

  /// Reports each silence once. `find` gives the Entry of a serial, or null if that socket has closed.
  void check(Tick now, const auto& find, const auto& on_silent) {
    while (!due_.empty() && due_.top().first <= now) {
      const std::uint64_t serial = due_.top().second;
      due_.pop();
      Entry* entry = find(serial);
      if (entry == nullptr) continue;
      entry->queued = entry->heard_at + limit > now;
      if (entry->queued) {
        due_.emplace(entry->heard_at + limit, serial);
      } else {
        on_silent(serial);
      }
    }
  }

 private:
  using Due = std::pair<Tick, std::uint64_t>;

  std::priority_queue<Due, std::vector<Due>, std::greater<>> due_;
};

}  // namespace tickhall::sockets
