#pragma once

// A machine that no legal tape takes to a writer, as a finite automaton. It decides verdicts and the ids of levels, so
// it is part of the rules.

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "games/manufactoria/level.hpp"

namespace tickhall::games::manufactoria {

/// What becomes of a tape that ends in some state.
enum class Fate : char { illegal = '?', accepted = '*', rejected = 'x', endless = '!' };

struct AutomatonState {
  Fate fate = Fate::illegal;
  /// After a blue, a red and a green.
  std::array<std::size_t, 3> next{};
};

/// It starts in the first state.
using Automaton = std::vector<AutomatonState>;

/// The smallest, with its states in the order of the first tapes that reach them. Machines that treat all legal tapes
/// alike therefore have the same. Nothing if a legal tape reaches a writer.
std::optional<Automaton> automaton_of(const Robot& robot, Domain domain);

std::string write_automaton(const Automaton& automaton);

/// The first of the shortest tapes whose fates differ. Nothing if there is none.
std::optional<Tape> first_difference(const Automaton& one, const Automaton& other);

}  // namespace tickhall::games::manufactoria
