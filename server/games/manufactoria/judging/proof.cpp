#include "games/manufactoria/judging/proof.hpp"

#include <map>
#include <set>

#include "games/manufactoria/judging/tapes.hpp"

namespace tickhall::games::manufactoria {
namespace {

constexpr std::array blue_and_red{'b', 'r'};

/// Any two states of a regular level differ on a continuation of at most this length. A test holds each level to it.
constexpr std::size_t telling_symbols = 5;

/// What the task says of the tape with each short continuation.
std::string answers_after(const Task& task, const Tape& tape) {
  std::string answers;
  for (std::size_t symbols = 0; symbols <= telling_symbols; ++symbols) {
    for (const Tape& rest : every_tape(Domain::any, symbols)) {
      const Tape whole = tape + rest;
      if (is_legal(task.domain, whole)) {
        answers += task.accepts(whole) ? '*' : 'x';
      } else {
        answers += '?';
      }
    }
  }
  return answers;
}

}  // namespace

std::vector<TaskState> states_of(const Task& task) {
  std::vector<TaskState> states(1);
  std::map<std::string, std::size_t> known{{answers_after(task, ""), 0}};
  for (std::size_t state = 0; state < states.size(); ++state) {
    for (std::size_t colour = 0; colour < blue_and_red.size(); ++colour) {
      const Tape tape = states[state].tape + blue_and_red.at(colour);
      const auto [found, fresh] = known.try_emplace(answers_after(task, tape), states.size());
      if (fresh) states.push_back({tape});
      states[state].next.at(colour) = found->second;
    }
  }
  return states;
}

Proof proof_for(const Task& task, const Robot& robot) {
  using States = std::pair<Robot::Node, std::size_t>;
  const std::vector<TaskState> task_states = states_of(task);
  Proof proof;
  std::vector<std::pair<Tape, States>> queue{{"", {robot.first_node(), 0}}};
  std::set<States> seen{queue.front().second};
  if (is_legal(task.domain, "")) proof.tapes.emplace_back();

  for (std::size_t at = 0; at < queue.size(); ++at) {
    const auto [tape, states] = queue[at];
    if (is_legal(task.domain, tape) && !robot.passage(states.first, 0).written.empty()) proof.complete = false;
    // Automata of m and n states that differ do so within m + n symbols, and no board has room for this many states.
    if (tape.size() == longest_shown_tape) continue;
    for (std::size_t colour = 0; colour < blue_and_red.size(); ++colour) {
      const Robot::Passage passage = robot.passage(states.first, blue_and_red.at(colour));
      if (!passage.written.empty()) proof.complete = false;
      proof.tapes.push_back(tape + blue_and_red.at(colour));
      // A robot that is caught in a loop fails that tape, so nothing that follows it matters.
      const States next{passage.next, task_states[states.second].next.at(colour)};
      if (passage.ending != Ending::looped && seen.insert(next).second) queue.emplace_back(proof.tapes.back(), next);
    }
  }
  return proof;
}

}  // namespace tickhall::games::manufactoria
