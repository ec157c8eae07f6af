#include "games/round.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "protocol/messages/games.hpp"

namespace tickhall::games {

Round::Round(const StartConditions& conditions, Tick time_limit)
    : only_house_(std::ranges::count(conditions.seats, PlayerKind::house) == std::ssize(conditions.seats)),
      rules_(conditions.rules),
      time_limit_(time_limit) {
  for (const PlayerKind kind : conditions.seats) {
    seats_.push_back({.house = kind == PlayerKind::house});
    if (only_house_ || plays(seats_.back())) ++playing_;
  }
}

bool Round::apply_event(Tick tick, SeatIndex seat, Event event) {
  if (event == Event::restarted) return pause(tick);
  Seat& affected = seats_.at(seat);
  const bool away = event == Event::dropped;
  const bool first_back = phase_ == Phase::paused && !away && !std::exchange(anybody_back_, true);
  if (!plays(affected) || affected.away_since.has_value() == away) return first_back;
  set_away(affected, away ? std::optional(tick) : std::nullopt);
  resume_if_all_are_back(tick);
  return true;
}

void Round::retire(Tick tick, SeatIndex seat) {
  Seat& affected = seats_.at(seat);
  if (!std::exchange(affected.retired, true) && (only_house_ || !affected.house)) --playing_;
  set_away(affected, std::nullopt);
  resume_if_all_are_back(tick);
}

std::optional<Tick> Round::next_change() const {
  if (phase_ == Phase::paused) return starts_at_ - countdown;
  if (phase_ == Phase::countdown) return starts_at_;
  return running() ? std::optional(ends_at()) : std::nullopt;
}

void Round::change() {
  if (phase_ == Phase::paused) {
    nobody_came_back_ = !anybody_back_;
    phase_ = nobody_came_back_ ? Phase::over : Phase::countdown;
  } else {
    phase_ = running() ? Phase::over : Phase::running;
  }
}

Tick Round::played_by(Tick tick) const {
  return played_before_ + std::max<Tick>(tick - starts_at_, 0);
}

Outcome Round::outcome_of(std::vector<SeatOutcome> seats) const {
  bool played = false;
  int taking_part = 0;
  for (SeatIndex seat = 0; seat < seats.size(); ++seat) {
    if (is_house(seat)) seats[seat].part = Participation::played;
    played = played || (!is_house(seat) && seats[seat].part == Participation::played);
    taking_part += seats[seat].part == Participation::none ? 0 : 1;
  }
  const bool abandoned = rules_ == 1 ? nobody_came_back_ : !played || taking_part < 2;
  return {abandoned ? std::optional(Unranked::abandoned) : std::nullopt, std::move(seats)};
}

void Round::set_away(Seat& seat, std::optional<Tick> since) {
  if (seat.away_since) --away_;
  if (since) ++away_;
  seat.away_since = since;
}

bool Round::pause(Tick tick) {
  if (paused_at_ == tick) return false;  // Every seat is told of a restart.
  paused_at_ = tick;
  anybody_back_ = false;
  played_before_ = played_by(tick - 1);
  phase_ = Phase::paused;
  starts_at_ = tick + longest_pause + countdown;
  for (Seat& seat : seats_) {
    if (plays(seat)) set_away(seat, tick);
  }
  resume_if_all_are_back(tick);
  return true;
}

void Round::resume_if_all_are_back(Tick tick) {
  if (phase_ != Phase::paused || away_ > 0) return;
  phase_ = Phase::countdown;
  starts_at_ = tick + countdown;
}

std::string_view name_of(Round::Phase phase) {
  constexpr std::array<std::string_view, 4> names{"paused", "countdown", "running", "over"};
  return names.at(static_cast<std::size_t>(phase));
}

Refusal not_started() {
  return {errors::match_not_started, messages::not_started()};
}

}  // namespace tickhall::games
