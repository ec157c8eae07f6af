#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "games/sokoban/board.hpp"

namespace tickhall::games::sokoban {

struct Progress {
  /// Roughly the squares looked at so far. It is the same on every machine, so it serves as a budget.
  std::int64_t work = 0;
  std::int64_t positions = 0;
};

struct Limits {
  /// Asked about once a millisecond. Without it, only memory ends a hard search.
  std::function<bool(const Progress&)> keep_going;
  /// For the positions that the search remembers. Its tables for the board take up to 32 MiB more.
  std::size_t memory_bytes = std::size_t{256} << 20U;
};

enum class Finding : std::uint8_t {
  solved,
  /// Proved: no line wins from here.
  lost,
  /// It gave up because `keep_going` said so.
  stopped,
  /// It gave up at its memory limit.
  out_of_memory,
};

struct Answer {
  Finding finding = Finding::stopped;
  /// If solved: a winning line in plain LURD. It is short, but not always the shortest.
  std::string lurd;
  Progress spent;
};

/// Looks for a win from the board's position, under its rule. With every box on a goal, a win still takes a push.
Answer solve(const Board& board, const Limits& limits);

}  // namespace tickhall::games::sokoban
