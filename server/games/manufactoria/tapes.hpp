#pragma once

// The tapes on which the judge tries a task. They decide verdicts, so they are part of the rules.

#include <vector>

#include "games/manufactoria/level.hpp"

namespace tickhall::games::manufactoria {

/// Up to this many blues and reds, every legal tape is tried.
inline constexpr std::size_t exhaustive_symbols = 12;

/// Every legal tape with that many blues and reds: blue before red, then the green from left to right.
std::vector<Tape> every_tape(Domain domain, std::size_t symbols);

/// A fixed set of longer legal tapes, the shortest first.
std::vector<Tape> longer_tapes(const Task& task);

}  // namespace tickhall::games::manufactoria
