#include "games/puzzle/pace.hpp"

#include <algorithm>

#include "games/round.hpp"

namespace tickhall::games::puzzle {
namespace {

/// The page takes no more moves once its connection has been silent for about this long.
constexpr Tick longest_stall = 2 * ticks_per_second;

}  // namespace

Pace::Pace(PaceLimit limit, Contest contest, int rules_version)
    : limit_(limit),
      contest_(contest),
      rules_version_(rules_version),
      last_tick_(contest == Contest::race ? Round::countdown : 0) {}

void Pace::note(Tick tick, std::string_view moves) {
  const Tick gap = tick - last_tick_;
  const std::optional<char> move = moves.size() == 1 ? std::optional(moves.front()) : std::nullopt;
  if (wait_) {
    // In an untimed game, a long pause must not make up for a burst of moves.
    time_ += limit_.timed ? gap : std::min(gap, longest_stall);
    ++(move && move == last_move_ ? repeats_ : presses_);
  } else {
    wait_ = std::min(gap, longest_stall);
  }
  last_tick_ = tick;
  last_move_ = move;
}

void Pace::restart(Tick tick) {
  *this = Pace(limit_, contest_, rules_version_);
  last_tick_ = tick;
}

bool Pace::too_fast() const {
  // The connection may have held the first moves back. Rules 1 leave that wait out of the result's time, so there it
  // counts for no more than half of that time.
  const Tick wait = wait_.value_or(0);
  return !fits_with(has_own_clock() && rules_version_ == 1 ? std::min(wait, time_ / 2) : wait);
}

Tick Pace::held_back() const {
  return has_own_clock() && rules_version_ > 1 && !fits_with(0) && !too_fast() ? wait_.value_or(0) : 0;
}

bool Pace::fits_with(Tick wait) const {
  // A held key repeats once a tick at most.
  return presses_ * ticks_per_second <= (time_ + wait - repeats_) * limit_.moves_a_second;
}

bool Pace::too_fast(PaceLimit limit, std::int64_t moves, Tick ticks) {
  Pace pace(limit, Contest::none, 1);
  pace.wait_ = longest_stall;
  pace.time_ = ticks;
  pace.presses_ = moves - 1;
  return pace.too_fast();
}

}  // namespace tickhall::games::puzzle
