#include "games/snake/arena.hpp"

#include <algorithm>
#include <utility>

#include "games/round.hpp"
#include "games/snake/arena_field.hpp"
#include "games/snake/house_steering.hpp"
#include "games/snake/state.hpp"
#include "protocol/messages/games.hpp"

namespace tickhall::games::snake {
namespace {

constexpr Tick time_limit = 180 * ticks_per_second;

/// Several snakes in one ArenaField: who died when, and who wins.
class Arena final : public Copyable<Arena, Simulation> {
 public:
  explicit Arena(const StartConditions& conditions)
      : random_(conditions.seed),
        round_(conditions, time_limit),
        field_(opening_arena(static_cast<int>(conditions.setup.integer("field", 2400, 2400)), conditions.seats.size(),
                             random_)),
        seat_ends_(conditions.seats.size()),
        steered_(conditions.seats.size()) {}

  bool apply(Tick /*tick*/, SeatIndex seat, Action& action) override {
    Snake& snake = field_.snakes[seat];
    const bool steerable = snake.alive && round_.phase() != Round::Phase::paused;
    const std::string_view kind = action.kind();
    if (kind == "turn") {
      const Direction to = action.direction("to");
      if (!steerable || !queue_turn(snake, to)) return false;
      steered_[seat] = true;
      return true;
    }
    if (kind == "boost") {
      const bool on = action.flag("on");
      if (!steerable || std::exchange(snake.boost, on) == on) return false;
      steered_[seat] = true;
      return true;
    }
    if (kind == "pause") throw Refusal(errors::bad_action, messages::arena_not_pausable());
    action.refuse_kind();
  }

  bool apply_event(Tick tick, SeatIndex seat, Event event) override {
    if (event == Event::resigned || event == Event::left) return walk_out(tick, seat);
    if (!round_.apply_event(tick, seat, event)) return false;
    for (SeatIndex each = 0; each < seat_ends_.size(); ++each) {
      if (round_.away_since(each)) field_.snakes[each].boost = false;  // Nobody is there to let go of the key.
    }
    return true;
  }

  [[nodiscard]] std::optional<Tick> next_wake(Tick now) const override {
    return round_.running() ? std::optional(now + 1) : round_.next_change();
  }

  Change step(Tick tick) override {
    const bool news = round_.running() && move_all(tick);
    if (round_.next_change() != tick) return news ? Change::news : Change::foreseeable;
    round_.change();
    return Change::news;
  }

  [[nodiscard]] std::optional<std::string> house_action(Tick now, SeatIndex seat) const override {
    if (!round_.running() || !field_.snakes[seat].alive || !house_steers_on(now)) return std::nullopt;
    return house_turn(field_.snakes[seat], field_.snakes, all_food(), field_.side);
  }

  [[nodiscard]] std::string state() const override {
    const std::vector<std::int64_t> places = standings();
    ArenaState state{name_of(round_.phase()), {}, {}, {}, all_food()};
    if (round_.phase() == Round::Phase::countdown) state.starts_at = round_.starts_at();
    state.ends_at = round_.ends_at();
    for (SeatIndex seat = 0; seat < seat_ends_.size(); ++seat) {
      const auto& [death, ticks, at] = seat_ends_[seat];
      const bool fell_last = over() && ticks == ticks_moved_;  // The end shows the fatal frame.
      state.seats.push_back({.snake = &field_.snakes[seat],
                             .shown = !death || fell_last,
                             .away = round_.away_since(seat).has_value(),
                             .death = death,
                             .rank = death || over() ? std::optional(places[seat]) : std::nullopt});
    }
    return dump(state);
  }

  [[nodiscard]] bool over() const override { return round_.over(); }
  [[nodiscard]] bool retired(SeatIndex seat) const override { return round_.retired(seat); }

  [[nodiscard]] Outcome outcome() const override {
    std::vector<SeatOutcome> seats;
    for (const std::int64_t place : standings()) {
      const SeatIndex seat = seats.size();
      const Snake& snake = field_.snakes[seat];
      const Tick lived = snake.alive ? ticks_moved_ : seat_ends_[seat].ticks;
      seats.push_back({.measures = {{"score", snake.score}, {"length", length_of(snake)}, {"ticks", lived}},
                       .rank = place,
                       .part = steered_[seat] && lived > 0 ? Participation::played : Participation::none});
    }
    return round_.outcome_of(std::move(seats));
  }

 private:
  struct SeatEnd {
    std::optional<Death> death;
    /// Of movement, up to the death.
    Tick ticks = 0;
    /// Of the match, which runs on through a countdown or a pause.
    Tick at = 0;
  };

  /// True if anything happened but movement.
  bool move_all(Tick tick) {
    const ArenaMovement movement = advance(field_, random_);
    ++ticks_moved_;
    bool died = false;
    for (SeatIndex seat = 0; seat < seat_ends_.size(); ++seat) {
      if (!movement.deaths[seat]) continue;
      bury(tick, seat, *movement.deaths[seat]);
      died = true;
    }
    return movement.ate || died;
  }

  bool walk_out(Tick tick, SeatIndex seat) {
    if (!field_.snakes[seat].alive) return false;
    remove_snake(field_, seat);
    bury(tick, seat, Death::left);
    return true;
  }

  void bury(Tick tick, SeatIndex seat, Death death) {
    seat_ends_[seat] = {death, ticks_moved_, tick};
    round_.retire(tick, seat);
    // Nobody is kept waiting for house bots.
    if (std::ranges::count(field_.snakes, true, &Snake::alive) < 2 || !round_.has_players()) round_.end();
  }

  /// The living by length, then the dead by how long they lived, and last, likewise, those who left.
  [[nodiscard]] std::vector<std::int64_t> standings() const {
    std::vector<std::pair<int, Tick>> keys;
    for (const auto& [death, ticks, at] : seat_ends_) {
      if (!death) {
        keys.emplace_back(0, -length_of(field_.snakes[keys.size()]));
      } else {
        keys.emplace_back(death == Death::left ? 2 : 1, -at);
      }
    }
    return places_by(keys);
  }

  [[nodiscard]] std::vector<Point> all_food() const {
    std::vector<Point> food = field_.food;
    food.insert(food.end(), field_.scraps.begin(), field_.scraps.end());
    return food;
  }

  Random random_;
  Round round_;
  ArenaField field_;
  std::vector<SeatEnd> seat_ends_;
  std::vector<bool> steered_;
  Tick ticks_moved_ = 0;
};

}  // namespace

std::unique_ptr<Simulation> start_arena(const StartConditions& conditions) {
  return std::make_unique<Arena>(conditions);
}

}  // namespace tickhall::games::snake
