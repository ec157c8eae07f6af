#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "games/manufactoria/machine.hpp"
#include "games/manufactoria/tape.hpp"

namespace tickhall::games::manufactoria {

inline constexpr std::int64_t most_steps = 1'000'000;
inline constexpr std::size_t most_symbols = 1000;

/// From `looped` on, a run is endless. Only the judge says `out_of_budget`.
enum class Ending : std::uint8_t { none, exit, floor, edge, entry, looped, out_of_steps, out_of_tape, out_of_budget };

constexpr bool is_endless(Ending ending) {
  return ending >= Ending::looped;
}

/// How far a robot has come on one tape.
struct Trial {
  Ending ending = Ending::none;
  std::int64_t steps = 0;
  Point cell;
  Direction heading = Direction::down;
  Tape tape;

  bool operator==(const Trial&) const = default;
};

/// Carries tapes through one machine. The judge and the runs that a player watches share it, so they cannot disagree.
class Robot {
 public:
  /// A cell with the axis on which the robot arrives, which is all that a part can tell of its heading.
  using Node = std::uint16_t;

  /// The way from a node until the front symbol is taken.
  struct Passage {
    Node next = 0;
    /// Set if it is never taken: the run ends at `next`, or goes round in a loop.
    Ending ending = Ending::none;
    Tape written;
  };

  explicit Robot(const Machine& machine);

  /// Back to the entry, with a tape of `most_symbols` at most.
  void start(std::string_view tape);

  /// Takes that many steps, or fewer if the run ends.
  void advance(std::int64_t steps);

  /// Runs a tape to its end.
  Trial carry(std::string_view tape);

  [[nodiscard]] Trial trial() const;

  /// How often this run has left each branch by each of its three sides.
  [[nodiscard]] std::span<const std::uint32_t> turns() const { return std::span(turns_).subspan(1); }

  /// True only if no limit on steps or symbols, however high, would let this run end.
  [[nodiscard]] bool cannot_end() const;

  /// Where every run takes its first step to.
  [[nodiscard]] Node first_node() const;

  /// `front` is 0 for an empty tape, and then the passage holds only up to its first writer.
  [[nodiscard]] Passage passage(Node from, char front) const;

 private:
  /// 0 for none, then `colours` in order.
  using Symbol = std::uint8_t;

  /// What arriving at a node with some front symbol does. Worked out once, since a judge takes millions of steps.
  struct Move {
    Node next = 0;
    Direction heading = Direction::down;
    std::uint8_t taken = 0;
    Symbol written = 0;
    Ending ending = Ending::none;
    /// Its place in `turns_`. The first is for all parts but branches, which saves a test on each step.
    std::uint16_t turn = 0;
  };

  void lay(const Part& part);
  void end_at(Point cell, Ending ending);
  void run_until(std::int64_t until);
  void mark();

  std::vector<Move> moves_;
  Node entry_ = 0;

  Node at_ = 0;
  Node next_ = 0;
  Direction heading_ = Direction::down;
  Ending ending_ = Ending::none;
  std::int64_t steps_ = 0;
  std::vector<std::uint32_t> turns_{0};

  /// The tape slides along this, and is moved back to its start between calls of run_until().
  std::vector<Symbol> symbols_;
  std::size_t front_ = 0;
  std::size_t back_ = 0;

  /// Brent's algorithm finds a loop in fixed memory: look out for one earlier state, marked anew at doubling intervals.
  /// Where it notices one is logged, so the intervals are part of the rules.
  Node marked_next_ = 0;
  std::vector<Symbol> marked_tape_;
  std::int64_t next_mark_ = 0;
};

}  // namespace tickhall::games::manufactoria
