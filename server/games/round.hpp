#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "games/game.hpp"

namespace tickhall::games {

/// What every match of several seats has around its game: the countdown, the time limit, who is away, and the wait for
/// its players after a restart.
class Round {
 public:
  enum class Phase : std::uint8_t { paused, countdown, running, over };

  static constexpr Tick countdown = 3 * ticks_per_second;
  /// If nobody has come back by then, the match ends as it stands.
  static constexpr Tick longest_pause = 20 * ticks_per_second;

  Round(const StartConditions& conditions, Tick time_limit);

  /// For `dropped`, `returned` and `restarted`. True if it changed anything.
  bool apply_event(Tick tick, SeatIndex seat, Event event);

  /// The seat plays no more, so nobody waits for it.
  void retire(Tick tick, SeatIndex seat);

  /// When the phase next changes by itself.
  [[nodiscard]] std::optional<Tick> next_change() const;
  void change();
  void end() { phase_ = Phase::over; }

  [[nodiscard]] Phase phase() const { return phase_; }
  [[nodiscard]] bool running() const { return phase_ == Phase::running; }
  [[nodiscard]] bool over() const { return phase_ == Phase::over; }
  /// Play begins on the tick after. While paused, it is the latest that this can be.
  [[nodiscard]] Tick starts_at() const { return starts_at_; }
  [[nodiscard]] Tick ends_at() const { return starts_at_ + time_limit_ - played_before_; }
  /// The ticks of play up to `tick`, pauses left out.
  [[nodiscard]] Tick played_by(Tick tick) const;

  [[nodiscard]] bool retired(SeatIndex seat) const { return seats_.at(seat).retired; }
  [[nodiscard]] std::optional<Tick> away_since(SeatIndex seat) const { return seats_.at(seat).away_since; }
  /// Whether anybody but house bots still plays. In a match that began with nobody else, whether any of those does.
  [[nodiscard]] bool has_players() const { return playing_ > 0; }
  [[nodiscard]] bool is_house(SeatIndex seat) const { return seats_.at(seat).house; }

  /// The match is abandoned unless a player has played, and a second seat has taken some part.
  [[nodiscard]] Outcome outcome_of(std::vector<SeatOutcome> seats) const;

 private:
  struct Seat {
    bool house = false;
    bool retired = false;
    std::optional<Tick> away_since;
  };

  static bool plays(const Seat& seat) { return !seat.house && !seat.retired; }
  void set_away(Seat& seat, std::optional<Tick> since);
  bool pause(Tick tick);
  void resume_if_all_are_back(Tick tick);

  Phase phase_ = Phase::countdown;
  std::vector<Seat> seats_;
  bool only_house_;
  /// The seats that has_players() counts, and those that are away.
  std::size_t playing_ = 0;
  std::size_t away_ = 0;
  int rules_;
  Tick time_limit_;
  Tick starts_at_ = countdown;
  Tick played_before_ = 0;
  std::optional<Tick> paused_at_;
  /// Some player has returned since the last restart, even one who plays no more.
  bool anybody_back_ = false;
  bool nobody_came_back_ = false;
};

std::string_view name_of(Round::Phase phase);

Refusal not_started();

/// Places from 1, lower keys first. Equal keys share a place: 1, 1, 3.
template <typename Key>
std::vector<std::int64_t> places_by(const std::vector<Key>& keys) {
  std::vector<Key> sorted = keys;
  std::sort(sorted.begin(), sorted.end());
  std::vector<std::int64_t> places;
  places.reserve(keys.size());
  for (const Key& key : keys)
    places.push_back(1 + (std::lower_bound(sorted.begin(), sorted.end(), key) - sorted.begin()));
  return places;
}

}  // namespace tickhall::games
