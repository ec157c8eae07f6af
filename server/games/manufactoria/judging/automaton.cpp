#include "games/manufactoria/judging/automaton.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <map>
#include <set>
#include <utility>

namespace tickhall::games::manufactoria {
namespace {

constexpr std::string_view input_colours = "brg";

/// Stands for the node of a robot that goes round for ever.
constexpr Robot::Node looping = std::numeric_limits<Robot::Node>::max();

/// The same for two tapes that the same continuations make legal, and 0 if none does.
unsigned ways_to_go_on(Domain domain, const Tape& tape) {
  unsigned ways = 0;
  for (const char* rest : {"", "b", "gb", "bgb"}) ways = (ways * 2) + (is_legal(domain, tape + rest) ? 1U : 0U);
  return ways;
}

Robot::Passage passage_from(const Robot& robot, Robot::Node node, char front) {
  Robot::Passage passage = node == looping ? Robot::Passage{.ending = Ending::looped} : robot.passage(node, front);
  if (passage.ending == Ending::looped) passage.next = looping;
  return passage;
}

Fate fate_of(Ending ending) {
  if (is_endless(ending)) return Fate::endless;
  return ending == Ending::exit ? Fate::accepted : Fate::rejected;
}

/// Moore's algorithm: tell states apart by their fates, and then by where they lead, until that tells no more apart.
Automaton smallest(const Automaton& states) {
  std::vector<std::size_t> groups(states.size());
  for (Automaton merged;;) {
    const std::size_t before = std::exchange(merged, {}).size();
    std::map<std::pair<Fate, std::array<std::size_t, 3>>, std::size_t> known;
    std::vector<std::size_t> finer;
    for (AutomatonState state : states) {
      for (std::size_t& next : state.next) next = groups[next];
      const auto [found, fresh] = known.try_emplace({state.fate, state.next}, merged.size());
      if (fresh) merged.push_back(state);
      finer.push_back(found->second);
    }
    if (merged.size() == before) return merged;
    groups = std::move(finer);
  }
}

}  // namespace

std::optional<Automaton> automaton_of(const Robot& robot, Domain domain) {
  Automaton states;
  std::vector<std::pair<Tape, Robot::Node>> queue{{"", robot.first_node()}};
  std::map<std::pair<unsigned, Robot::Node>, std::size_t> known{{{ways_to_go_on(domain, ""), robot.first_node()}, 0}};
  while (states.size() < queue.size()) {
    const auto [tape, node] = queue[states.size()];
    AutomatonState& state = states.emplace_back();
    if (is_legal(domain, tape)) {
      const Robot::Passage last = passage_from(robot, node, 0);
      if (!last.written.empty()) return std::nullopt;
      state.fate = fate_of(last.ending);
    }
    for (std::size_t colour = 0; colour < input_colours.size(); ++colour) {
      const Tape longer = tape + input_colours[colour];
      const unsigned ways = ways_to_go_on(domain, longer);
      const Robot::Passage passage = passage_from(robot, ways == 0 ? looping : node, input_colours[colour]);
      if (!passage.written.empty()) return std::nullopt;
      const auto [found, fresh] = known.try_emplace({ways, passage.next}, queue.size());
      if (fresh) queue.emplace_back(longer, passage.next);
      state.next.at(colour) = found->second;
    }
  }
  return smallest(states);
}

std::string write_automaton(const Automaton& automaton) {
  std::string text;
  for (const auto& [fate, next] : automaton) text += fmt::format("{}{}", static_cast<char>(fate), fmt::join(next, ","));
  return text;
}

std::optional<Tape> first_difference(const Automaton& one, const Automaton& other) {
  struct Visit {
    std::pair<std::size_t, std::size_t> states;
    std::size_t from = 0;
    char colour = 0;
  };
  std::vector<Visit> queue(1);
  std::set seen{queue.front().states};
  for (std::size_t at = 0; at < queue.size(); ++at) {
    const AutomatonState& left = one.at(queue[at].states.first);
    const AutomatonState& right = other.at(queue[at].states.second);
    if (left.fate != right.fate) {
      Tape tape;
      for (std::size_t back = at; back != 0; back = queue[back].from) tape += queue[back].colour;
      std::ranges::reverse(tape);
      return tape;
    }
    for (std::size_t colour = 0; colour < input_colours.size(); ++colour) {
      const std::pair next{left.next.at(colour), right.next.at(colour)};
      if (seen.insert(next).second) queue.push_back({next, at, input_colours[colour]});
    }
  }
  return std::nullopt;
}

}  // namespace tickhall::games::manufactoria
