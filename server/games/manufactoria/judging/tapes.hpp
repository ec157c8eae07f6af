#pragma once

// The tapes on which the judge tries a task. They decide verdicts, so they are part of the rules.

#include <vector>

#include "games/manufactoria/level.hpp"

namespace tickhall::games::manufactoria {

/// Up to this many blues and reds, every legal tape is tried.
inline constexpr std::size_t exhaustive_symbols = 12;

/// Whether a legal tape has more blues and reds than that.
inline bool is_long(Domain domain, const Tape& tape) {
  return tape.size() > exhaustive_symbols + (domain == Domain::pair ? 1 : 0);
}

struct ShorterFirst {
  bool operator()(const Tape& one, const Tape& other) const {
    return one.size() != other.size() ? one.size() < other.size() : one < other;
  }
};

/// Every legal tape with that many blues and reds: blue before red, then the green from left to right.
std::vector<Tape> every_tape(Domain domain, std::size_t symbols);

/// A fixed set of longer legal tapes, the shortest first.
std::vector<Tape> longer_tapes(const Task& task);

/// Tapes of the same kinds that the seed chooses, and a few of up to twice their length, the shortest first.
std::vector<Tape> drawn_tapes(const Task& task, const Seed& seed);

}  // namespace tickhall::games::manufactoria
