#pragma once

#include <chrono>
#include <functional>
#include <thread>

#include "storage/database.hpp"
#include "support/allowance.hpp"

namespace tickhall::leaderboards {

/// Does a small part of some work. False if there was none to do.
using Step = std::function<bool(storage::Connection&)>;

/// Takes steps in short transactions, with pauses in which results are stored, until the work is done or `most` has
/// passed.
inline void take_steps(storage::Database& database, const Step& step, Clock::duration most) {
  constexpr std::chrono::milliseconds longest_transaction(5);
  const Clock::time_point end = Clock::now() + most;
  const auto take_some = [&](storage::Connection& sql) {
    const Clock::time_point commit_at = Clock::now() + longest_transaction;
    while (step(sql)) {
      if (Clock::now() >= commit_at) return true;
    }
    return false;
  };
  while (database.write(take_some) && Clock::now() < end) std::this_thread::sleep_for(longest_transaction);
}

}  // namespace tickhall::leaderboards
