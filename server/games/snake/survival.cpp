#include "games/snake/survival.hpp"

#include <utility>

namespace tickhall::games::snake {

Survival::Survival(const StartConditions& conditions, Tick time_limit)
    : round_(conditions, time_limit), seats_(conditions.seats.size()), alive_(seats_.size()) {}

std::optional<bool> Survival::steer(SeatIndex seat, Snake& snake, Action& action) {
  const bool steerable = snake.alive && round_.phase() != Round::Phase::paused;
  const std::string_view kind = action.kind();
  if (kind == "turn") {
    const Direction to = action.direction("to");
    if (!steerable || !queue_turn(snake, to)) return false;
  } else if (kind == "boost") {
    const bool on = action.flag("on");
    if (!steerable || std::exchange(snake.boost, on) == on) return false;
  } else {
    return std::nullopt;
  }
  seats_[seat].steered = true;
  return true;
}

bool Survival::apply_event(Tick tick, SeatIndex seat, Event event, std::span<Snake> snakes) {
  if (!round_.apply_event(tick, seat, event)) return false;
  const auto release_boost = [&](SeatIndex each) {
    if (round_.away_since(each)) snakes[each].boost = false;  // Nobody is there to let go of the key.
  };
  release_boost(seat);
  if (event == Event::restarted) {
    for (SeatIndex each = 0; each < snakes.size(); ++each) release_boost(each);
  }
  return true;
}

void Survival::record_death(Tick tick, SeatIndex seat, Death death) {
  seats_[seat] = {seats_[seat].steered, death, ticks_moved_, tick};
  round_.retire(tick, seat);
  if (--alive_ < 2) round_.end();
}

bool Survival::change_phase_if_due(Tick tick) {
  if (round_.next_change() != tick) return false;
  round_.change();
  return true;
}

std::optional<Tick> Survival::next_wake(Tick now) const {
  return round_.running() ? std::optional(now + 1) : round_.next_change();
}

Tick Survival::ticks_dead(SeatIndex seat) const {
  return seats_[seat].death ? ticks_moved_ - seats_[seat].ticks : 0;
}

std::vector<std::int64_t> Survival::places(std::span<const Snake> snakes) const {
  std::vector<std::pair<int, Tick>> keys;
  for (const Seat& seat : seats_) {
    if (!seat.death) {
      keys.emplace_back(0, -length_of(snakes[keys.size()]));
    } else {
      keys.emplace_back(seat.death == Death::left ? 2 : 1, -seat.at);
    }
  }
  return places_by(keys);
}

ArenaSeat Survival::describe(SeatIndex seat, const Snake& snake, std::int64_t place) const {
  const std::optional<Death> death = seats_[seat].death;
  return {.snake = &snake,
          .shown = !death || (round_.over() && ticks_dead(seat) == 0),  // The end shows the fatal frame.
          .away = round_.away_since(seat).has_value(),
          .death = death,
          .rank = death || round_.over() ? std::optional(place) : std::nullopt};
}

Outcome Survival::outcome(std::span<const Snake> snakes) const {
  std::vector<SeatOutcome> seats;
  for (const std::int64_t place : places(snakes)) {
    const SeatIndex seat = seats.size();
    const Tick lived = ticks_moved_ - ticks_dead(seat);
    seats.push_back({.measures = {{"score", snakes[seat].score}, {"length", length_of(snakes[seat])}, {"ticks", lived}},
                     .rank = place,
                     .part = seats_[seat].steered && lived > 0 ? Participation::played : Participation::none});
  }
  return round_.outcome_of(std::move(seats));
}

}  // namespace tickhall::games::snake
