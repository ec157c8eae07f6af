#pragma once

#include <atomic>

#include "protocol/types.hpp"
#include "support/durations.hpp"

namespace tickhall::matches {

/// How well a shard keeps time. Any thread may read it.
struct Pulse {
  Durations lateness;
  std::atomic<Tick> slipped = 0;
};

}  // namespace tickhall::matches
