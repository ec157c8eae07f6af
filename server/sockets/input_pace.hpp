#pragma once

#include <algorithm>

#include "protocol/types.hpp"

namespace tickhall::sockets {

/// Decides which of a socket's inputs may be answered before the tick: one a tick, after a burst. A flood then makes no
/// more frames than the ticks would, and a program that moves at each answer stays under the limit on messages.
class InputPace {
 public:
  static constexpr Tick burst = ticks_per_second;

  /// Counts an input. False while they come faster than that.
  bool allows_early_answer(Tick now) {
    paid_at_ = std::clamp(paid_at_, now, now + burst) + 1;
    return paid_at_ <= now + burst;
  }

 private:
  /// The tick that its inputs so far would reach, at one a tick.
  Tick paid_at_ = 0;
};

}  // namespace tickhall::sockets
