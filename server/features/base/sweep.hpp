#pragma once

#include <chrono>
#include <functional>
#include <string>

#include "storage/connection.hpp"
#include "support/time.hpp"

namespace tickhall {

/// Names a row, and orders the rows of a sweep.
struct SweepKey {
  std::int64_t number = -1;
  std::string text;
};

/// One kind of thing that expires. docs/operating.md lists them all.
struct Sweep {
  std::chrono::hours age;
  /// Given the time that lies `age` back as $1 and the last key as $2 and $3, selects the next few rows: each one's
  /// key as `number` and `text`, and `due` as 1 or 0. It must read only a few, however many there are.
  std::string_view next_rows;
  /// Returns true if it has done only a part, and wants the row again.
  std::function<bool(storage::Connection&, const SweepKey&, Moment now)> expire;
};

}  // namespace tickhall
