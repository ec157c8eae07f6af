#pragma once

// A clock that jumps ahead makes everything look old at once. So the clock is read every minute, and a long gap between
// two readings does not count towards anything's age. A time in which no server ran looks the same, and counts no more.

#include "storage/connection.hpp"
#include "support/time.hpp"

namespace tickhall {

inline constexpr std::chrono::seconds clock_reading_interval(60);

void store_clock_reading(storage::Connection& sql, Moment now);

/// The moment that lies `age` back, not counting any gap that is longer than a day or than `age`. A gap since the last
/// reading is left out too, so nothing depends on how soon the next is stored.
Moment counted_back(storage::Connection& sql, Moment now, Moment::duration age);

}  // namespace tickhall
