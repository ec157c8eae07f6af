#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "games/game.hpp"

namespace tickhall::games::puzzle {

/// Verifying a race checks that a seat which was put last broke this, so it may be made stricter but never looser.
struct PaceLimit {
  /// More than any person keeps up.
  std::int64_t moves_a_second = 30;
  /// The time from the first move to the last is one of the measures.
  bool timed = false;
};

/// Whether a person could have made a match's moves in the time that they took. It weighs all the moves against all the
/// time, since a poor line delivers moves in clumps. docs/ranking.md has the rule.
class Pace {
 public:
  Pace(PaceLimit limit, Contest contest, int rules_version);

  /// One key, swipe or click, and the moves that it made.
  void note(Tick tick, std::string_view moves);

  /// For a restart after which nothing that came before counts.
  void restart(Tick tick);

  [[nodiscard]] bool too_fast() const;

  /// What a solo clock must add. Moves that are too fast for it alone were held back by the line, so it has missed up
  /// to the whole wait before them.
  [[nodiscard]] Tick held_back() const;

  /// For a timed result of rules 1 whose log is gone. It gives the player every benefit of the doubt.
  static bool too_fast(PaceLimit limit, std::int64_t moves, Tick ticks);

 private:
  [[nodiscard]] bool fits_with(Tick wait) const;
  [[nodiscard]] bool has_own_clock() const { return limit_.timed && contest_ != Contest::race; }

  PaceLimit limit_;
  Contest contest_;
  int rules_version_;
  /// Of the last move, or of the start.
  Tick last_tick_;
  /// If the last press made only one.
  std::optional<char> last_move_;
  /// The time before the first move.
  std::optional<Tick> wait_;
  /// The time since, and the presses and the repeats of a held key that it must hold.
  Tick time_ = 0;
  std::int64_t presses_ = 0;
  std::int64_t repeats_ = 0;
};

}  // namespace tickhall::games::puzzle
