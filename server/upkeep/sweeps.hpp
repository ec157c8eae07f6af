#pragma once

// What expires, and when. docs/operating.md states the same.

#include <chrono>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/types.hpp"
#include "storage/connection.hpp"
#include "support/time.hpp"

namespace tickhall::upkeep {

/// Names a row, and orders the rows of a sweep.
struct Key {
  std::int64_t number = -1;
  std::string text;
};

/// An unfinished match's seat whose player is deleted. Only the engine may end a match.
struct AbandonedSeat {
  MatchId match;
  PlayerId player;
};

struct Expiring {
  Key key;
  Moment now;
  std::vector<AbandonedSeat>* abandoned = nullptr;
};

struct Sweep {
  std::chrono::hours age;
  /// Given the time that lies `age` back as $1 and the last key as $2 and $3, selects the next few rows: each one's
  /// key, and 1 if it is due or else 0. It must read only a few, however many there are.
  std::string_view next_rows;
  /// Returns true if it has done only a part, and wants the row again.
  bool (*expire)(storage::Connection&, const Expiring&) = nullptr;
};

std::span<const Sweep> all_sweeps();

}  // namespace tickhall::upkeep
