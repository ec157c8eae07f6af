#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "games/manufactoria/level.hpp"
#include "games/manufactoria/robot.hpp"

namespace tickhall::games::manufactoria {

enum class Source : std::uint8_t { examples, typed, counterexample };

/// One of the tapes of a run.
struct TestTape {
  Tape tape;
  std::optional<Expected> expected;
  /// Which of the level's examples it is.
  std::optional<std::size_t> example;
};

/// A robot that a player watches, carrying some tapes one after another. It knows nothing of time.
class Run {
 public:
  Run(const Machine& machine, Source source, std::vector<TestTape> test_tapes);

  /// Takes up to that many steps on the tape in play or, if that has ended, puts the next one on the entry.
  void move(std::int64_t steps);

  /// Puts the next tape in play if need be, and ends it as it was found to end elsewhere.
  void skip(Trial trial);

  /// The tapes that have not ended yet.
  [[nodiscard]] std::vector<Tape> tapes_left() const;

  [[nodiscard]] Source source() const { return source_; }
  [[nodiscard]] const TestTape& test_tape() const { return test_tapes_.at(in_play_); }
  [[nodiscard]] const Trial& trial() const { return trial_; }
  /// The last few cells that the last move left.
  [[nodiscard]] const std::vector<Point>& trail() const { return trail_; }
  [[nodiscard]] bool tape_ended() const { return trial_.ending != Ending::none; }
  [[nodiscard]] bool done() const { return tape_ended() && in_play_ + 1 == test_tapes_.size(); }

 private:
  void put_on_entry();

  Robot robot_;
  Source source_;
  std::vector<TestTape> test_tapes_;
  std::size_t in_play_ = 0;
  Trial trial_;
  std::vector<Point> trail_;
};

}  // namespace tickhall::games::manufactoria
