#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "games/manufactoria/robot.hpp"
#include "games/manufactoria/tape.hpp"
#include "games/random.hpp"
#include "protocol/message.hpp"

namespace tickhall::games::manufactoria {

/// Which tapes are legal.
enum class Domain : std::uint8_t { any, nonempty, positive, even, pair };

inline constexpr std::array<std::string_view, 5> domain_names{"any", "nonempty", "positive", "even", "pair"};

inline std::string_view name_of(Domain domain) {
  return domain_names.at(static_cast<std::size_t>(domain));
}

std::optional<Domain> domain_named(std::string_view name);

/// Draws a tape of about that many blues and reds, which is accepted or is otherwise hard to get right.
using Shape = Tape (*)(Random&, std::size_t length);

/// What a level asks of all tapes. A built-in one has `accepts` or `rewrites`, and they are only given legal tapes.
struct Task {
  Domain domain = Domain::any;
  bool numeric = false;
  /// A small finite automaton decides `accepts`, and every word with a symbol is legal.
  bool regular = false;
  std::size_t timed_symbols = 12;
  std::size_t longest_tape = 48;
  std::size_t shaped_of_a_length = 3;
  Shape shape = nullptr;
  bool (*accepts)(const Tape&) = nullptr;
  Tape (*rewrites)(const Tape&) = nullptr;
};

struct Custom {
  std::string name;
  std::string description;
  /// What follows "ctm=" in its canonical link.
  std::string text;
};

/// Of a custom level whose task is to do as some machine does. All but `machine` is public.
struct Definition {
  Domain domain = Domain::any;
  /// The tape at the exit matters.
  bool rewrites = false;
  /// The listed tapes of up to this length are in `answers`.
  std::size_t longest = 0;
  /// From digest_answers() and digest_automaton().
  std::string answers;
  std::string automaton;
  /// A digest of the machine that first defined it, if there is no `automaton`. Nothing else can then show that two
  /// machines do the same on every tape.
  std::string origin;
  /// Its bare parts, which are the level's secret. Empty in a level that was read from a link or a setup.
  std::string machine;
};

inline constexpr std::string_view custom_id = "custom";

/// It has a task, or else it is custom and its examples are all that it asks.
struct Level {
  std::string id;
  /// In the 2010 game, or 0.
  int number = 0;
  int side = smallest_side;
  /// The letters of the parts that may be laid.
  std::string_view parts;
  bool shows_numbers = false;
  std::vector<Example> examples;
  std::optional<Task> task;
  std::optional<Custom> custom;
  std::optional<Definition> definition;
};

/// In the order of the map.
std::span<const Level> built_in_levels();

/// A built-in level by its id or its number. Null if there is none.
const Level* find_level(std::string_view name);

/// For messages.
MessageValue title_of(const Level& level);

bool is_same_level(const Level& one, const Level& other);

bool is_legal(Domain domain, std::string_view tape);

/// For a built-in task and a legal tape.
Expected answer(const Task& task, const Tape& tape);

/// As a link has it: "*", "x" or the output.
std::string outcome_text(const Expected& expected);

inline std::string test_text(const Example& example) {
  return example.tape + ':' + outcome_text(example.expected);
}

/// Nothing for a tape of which the level says nothing, or only its defining machine does.
std::optional<Expected> expected_of(const Level& level, const Tape& tape);

bool passes(const Level& level, const Expected& expected, const Trial& trial);

}  // namespace tickhall::games::manufactoria
