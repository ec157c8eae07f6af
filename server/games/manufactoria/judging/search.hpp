#pragma once

// Chooses long tapes by what they reach in a machine. It decides verdicts, so it is part of the rules.

#include <array>
#include <optional>
#include <set>
#include <span>
#include <vector>

#include "games/manufactoria/judging/tapes.hpp"

namespace tickhall::games::manufactoria {

/// A tape is worth varying if it was the first to leave some branch by some side, or did so more often than any other.
/// Varying those leads symbol by symbol to the parts of a machine that only a rare tape reaches.
class TapeSearch {
 public:
  explicit TapeSearch(Domain domain) : domain_(domain) {}

  /// Takes note of a tape that passed, with the robot's `turns` on it.
  void note(const Tape& tape, bool accepted, std::span<const std::uint32_t> turns);

  /// Legal tapes near the next one that is worth varying, all longer than those that the judge tries exhaustively.
  /// Nothing once there is no such tape.
  std::optional<std::vector<Tape>> next();

 private:
  struct Records {
    std::vector<std::uint32_t> turns;
    std::vector<Tape> tapes;
  };

  [[nodiscard]] std::vector<Tape> made_legal(const std::vector<Tape>& tapes) const;

  Domain domain_;
  /// For rejected tapes and for accepted ones, since a fault may show on one kind alone.
  std::array<Records, 2> records_;
  std::set<Tape, ShorterFirst> firsts_;
  std::set<Tape> varied_;
  /// Those that wait to be varied in two places at once, which costs far more and so comes last.
  std::set<Tape, ShorterFirst> to_vary_twice_;
};

}  // namespace tickhall::games::manufactoria
