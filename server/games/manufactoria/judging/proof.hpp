#pragma once

// A machine that writes nothing is a finite automaton, and so is a regular task. What each does with a tape depends
// only on the state in which the tape leaves it, so one tape for each pair of states stands for all tapes.

#include <array>
#include <vector>

#include "games/manufactoria/level.hpp"

namespace tickhall::games::manufactoria {

struct TaskState {
  /// The first tape that leads here.
  Tape tape;
  /// After a blue, and after a red.
  std::array<std::size_t, 2> next{};
};

/// The automaton of a regular task, worked out from the task's answers. It starts in the first state.
std::vector<TaskState> states_of(const Task& task);

struct Proof {
  /// Legal tapes, by length and then blue before red.
  std::vector<Tape> tapes;
  /// No legal tape reaches a writer. A machine that passes these tapes then passes every one, and the first that it
  /// fails is the first of all that it fails.
  bool complete = true;
};

/// For a regular task.
Proof proof_for(const Task& task, const Robot& robot);

}  // namespace tickhall::games::manufactoria
