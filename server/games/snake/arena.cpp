#include "games/snake/arena.hpp"

#include "games/snake/arena_field.hpp"
#include "games/snake/house_steering.hpp"
#include "games/snake/state.hpp"
#include "games/snake/survival.hpp"
#include "protocol/messages/games.hpp"

namespace tickhall::games::snake {
namespace {

constexpr Tick time_limit = 180 * ticks_per_second;

/// Several snakes in one ArenaField.
class Arena final : public Copyable<Arena, Simulation> {
 public:
  explicit Arena(const StartConditions& conditions)
      : random_(conditions.seed),
        survival_(conditions, time_limit),
        field_(opening_arena(static_cast<int>(conditions.setup.integer("field", 2400, 2400)), conditions.seats.size(),
                             random_)) {}

  bool apply(Tick /*tick*/, SeatIndex seat, Action& action) override {
    if (const std::optional<bool> taken = survival_.steer(seat, field_.snakes[seat], action)) return *taken;
    if (action.kind() == "pause") throw Refusal(errors::bad_action, messages::arena_not_pausable());
    action.refuse_kind();
  }

  bool apply_event(Tick tick, SeatIndex seat, Event event) override {
    if (event == Event::resigned || event == Event::left) return leave(tick, seat);
    return survival_.apply_event(tick, seat, event, field_.snakes);
  }

  [[nodiscard]] std::optional<Tick> next_wake(Tick now) const override { return survival_.next_wake(now); }

  Change step(Tick tick) override {
    const bool news = round().running() && move_all(tick);
    return survival_.change_phase_if_due(tick) || news ? Change::news : Change::foreseeable;
  }

  [[nodiscard]] std::optional<std::string> house_action(Tick now, SeatIndex seat) const override {
    if (!round().running() || !field_.snakes[seat].alive || !house_steers_on(now)) return std::nullopt;
    return house_turn(field_.snakes[seat], field_.snakes, all_food(), field_.side);
  }

  [[nodiscard]] std::string state() const override {
    const std::vector<std::int64_t> places = survival_.places(field_.snakes);
    std::vector<ArenaSeat> seats;
    seats.reserve(places.size());
    for (SeatIndex seat = 0; seat < places.size(); ++seat) {
      seats.push_back(survival_.describe(seat, field_.snakes[seat], places[seat]));
    }
    return dump_arena(round(), seats, all_food());
  }

  [[nodiscard]] bool over() const override { return round().over(); }
  [[nodiscard]] bool retired(SeatIndex seat) const override { return round().retired(seat); }

  [[nodiscard]] Outcome outcome() const override { return survival_.outcome(field_.snakes); }

 private:
  [[nodiscard]] const Round& round() const { return survival_.round(); }

  /// True if anything happened but movement.
  bool move_all(Tick tick) {
    const ArenaMovement movement = advance(field_, random_);
    survival_.count_move();
    bool died = false;
    for (SeatIndex seat = 0; seat < field_.snakes.size(); ++seat) {
      if (!movement.deaths[seat]) continue;
      record_death(tick, seat, *movement.deaths[seat]);
      died = true;
    }
    return movement.ate || died;
  }

  bool leave(Tick tick, SeatIndex seat) {
    if (!field_.snakes[seat].alive) return false;
    remove_snake(field_, seat);
    record_death(tick, seat, Death::left);
    return true;
  }

  void record_death(Tick tick, SeatIndex seat, Death death) {
    survival_.record_death(tick, seat, death);
    if (!round().has_players()) survival_.end();  // Nobody is kept waiting for house bots.
  }

  [[nodiscard]] std::vector<Point> all_food() const {
    std::vector<Point> food = field_.food;
    food.insert(food.end(), field_.scraps.begin(), field_.scraps.end());
    return food;
  }

  Random random_;
  Survival survival_;
  ArenaField field_;
};

}  // namespace

std::unique_ptr<Simulation> start_arena(const StartConditions& conditions) {
  return std::make_unique<Arena>(conditions);
}

}  // namespace tickhall::games::snake
