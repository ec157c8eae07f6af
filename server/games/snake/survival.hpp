#pragma once

#include <optional>
#include <span>
#include <vector>

#include "games/round.hpp"
#include "games/snake/state.hpp"

namespace tickhall::games::snake {

/// What an arena and a royale have around their field: who may steer, who died when, and the places. Snakes are by
/// seat.
class Survival {
 public:
  Survival(const StartConditions& conditions, Tick time_limit);

  /// Whether a turn or a boost is taken. Null for any other action.
  std::optional<bool> steer(SeatIndex seat, Snake& snake, Action& action);
  /// For the events that Round takes.
  bool apply_event(Tick tick, SeatIndex seat, Event event, std::span<Snake> snakes);

  void count_move() { ++ticks_moved_; }
  /// Ends the round once fewer than two live.
  void record_death(Tick tick, SeatIndex seat, Death death);
  void end() { round_.end(); }
  /// The end of a tick's step. True if the phase changed by itself.
  bool change_phase_if_due(Tick tick);
  [[nodiscard]] std::optional<Tick> next_wake(Tick now) const;

  [[nodiscard]] const Round& round() const { return round_; }
  [[nodiscard]] Tick ticks_moved() const { return ticks_moved_; }
  [[nodiscard]] std::size_t alive() const { return alive_; }
  /// Ticks of movement since its death. 0 for the living.
  [[nodiscard]] Tick ticks_dead(SeatIndex seat) const;

  /// The living by length, then the dead by how long they lived, and last, likewise, those who left.
  [[nodiscard]] std::vector<std::int64_t> places(std::span<const Snake> snakes) const;
  [[nodiscard]] ArenaSeat describe(SeatIndex seat, const Snake& snake, std::int64_t place) const;
  [[nodiscard]] Outcome outcome(std::span<const Snake> snakes) const;

 private:
  struct Seat {
    bool steered = false;
    std::optional<Death> death;
    /// Ticks of movement up to its death.
    Tick ticks = 0;
    /// The match's tick at its death. Those ticks go on through a countdown or a pause.
    Tick at = 0;
  };

  Round round_;
  std::vector<Seat> seats_;
  std::size_t alive_;
  Tick ticks_moved_ = 0;
};

}  // namespace tickhall::games::snake
