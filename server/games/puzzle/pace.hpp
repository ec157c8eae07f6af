#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "games/game.hpp"

namespace tickhall::games::puzzle {

/// Verifying a race checks that a seat which was put last exceeded this limit, so it may become stricter but never
/// looser.
struct PaceLimit {
  /// More than any person keeps up.
  std::int64_t moves_a_second = 30;
  /// The time from the first move to the last is one of the measures.
  bool timed = false;
};

/// Whether a person could have made a match's moves in the time that they took. It compares all the moves with all the
/// time, since a poor connection delivers moves in bursts. docs/ranking.md has the rule.
class Pace {
 public:
  Pace(PaceLimit limit, Contest contest, int rules_version);

  /// One key, swipe or click, and the moves that it made.
  void note(Tick tick, std::string_view moves);

  /// For a restart after which nothing that came before counts.
  void restart(Tick tick);

  [[nodiscard]] bool too_fast() const;

  /// The ticks to add to a solo match's time. If the moves fit only with the wait before the first, the connection
  /// must have held them back, and so that wait counts as playing time.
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
  /// Set if the last press made only one move.
  std::optional<char> last_move_;
  /// The time before the first move.
  std::optional<Tick> wait_;
  /// The time since the first move, and the presses and the repeats of a held key in that time.
  Tick time_ = 0;
  std::int64_t presses_ = 0;
  std::int64_t repeats_ = 0;
};

}  // namespace tickhall::games::puzzle
