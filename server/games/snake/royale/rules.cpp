#include "games/snake/royale/rules.hpp"

#include <algorithm>
#include <utility>

#include "games/snake/house_steering.hpp"
#include "games/snake/royale/house_steering.hpp"
#include "games/snake/royale/views.hpp"

namespace tickhall::games::snake::royale {
namespace {

constexpr Tick food_clearing_interval = 15;
constexpr Tick leader_interval = 10 * ticks_per_second;

State opening_state(const StartConditions& conditions, Random& random) {
  const std::size_t seats = conditions.seats.size();
  const Walls walls(seats, random);
  return {.walls = walls,
          .survival = Survival(conditions, walls.time_limit()),
          .field = Field(walls.side(), opening_snakes(walls.side(), seats, random)),
          .kills = std::vector<Kills>(seats)};
}

/// Up to a thousand snakes between walls that close in.
class Royale final : public Copyable<Royale, Simulation> {
 public:
  explicit Royale(const StartConditions& conditions)
      : random_(conditions.seed), state_(opening_state(conditions, random_)) {
    for (const PlayerKind kind : conditions.seats) staying_.push_back(kind != PlayerKind::house);
    people_staying_ = std::ranges::count(staying_, true);
    top_up_food();
  }

  bool apply(Tick /*tick*/, SeatIndex seat, Action& action) override {
    texts_.forget_snake(seat);
    const std::optional<bool> taken = state_.survival.steer(seat, state_.field.snakes()[seat], action);
    if (!taken) action.refuse_kind();
    return *taken;
  }

  bool apply_event(Tick tick, SeatIndex seat, Event event) override {
    texts_.forget_all();
    if (event == Event::resigned || event == Event::left) return leave(tick, seat);
    return state_.survival.apply_event(tick, seat, event, state_.field.snakes());
  }

  [[nodiscard]] std::optional<Tick> next_wake(Tick now) const override { return state_.survival.next_wake(now); }

  /// Only a new phase is news, since news goes to everybody at once.
  Change step(Tick tick) override {
    texts_.forget_all();
    if (round().running()) move_all(tick);
    return state_.survival.change_phase_if_due(tick) || over() ? Change::news : Change::foreseeable;
  }

  /// Bots take turns, so that each tick has a like share of them.
  [[nodiscard]] std::optional<std::string> house_action(Tick /*now*/, SeatIndex seat) const override {
    const bool due = house_steers_on(state_.survival.ticks_moved() + static_cast<Tick>(seat));
    if (!due || !round().running() || retired(seat)) return std::nullopt;
    return turn_action(state_.field.snakes()[seat], house_direction(state_, seat));
  }

  [[nodiscard]] std::string state() const override { return overview(state_, texts_); }
  [[nodiscard]] std::string view(Viewpoint viewpoint) const override {
    return viewpoint ? seat_view(state_, texts_, *viewpoint) : state();
  }
  [[nodiscard]] std::optional<Tick> view_interval() const override { return seat_view_interval; }
  [[nodiscard]] std::optional<Tick> overview_interval() const override { return overview_interval_of(state_); }

  [[nodiscard]] bool over() const override { return round().over(); }
  [[nodiscard]] bool retired(SeatIndex seat) const override { return round().retired(seat); }

  [[nodiscard]] Outcome outcome() const override {
    Outcome outcome = state_.survival.outcome(state_.field.snakes());
    for (SeatIndex seat = 0; seat < outcome.seats.size(); ++seat) {
      outcome.seats[seat].measures["kills"] = state_.kills[seat].count;
    }
    return outcome;
  }

  [[nodiscard]] std::size_t bytes() const override {
    constexpr std::size_t bytes_of_seat = 128;
    return sizeof(Royale) + state_.field.bytes() + (state_.kills.size() * bytes_of_seat);
  }

 private:
  [[nodiscard]] const Round& round() const { return state_.survival.round(); }

  void move_all(Tick tick) {
    state_.survival.count_move();
    const Tick moved = state_.survival.ticks_moved();
    const Box walls = bounds_of(state_);
    for (const Crash& crash : state_.field.advance(walls)) record_death(tick, crash);
    if (moved % food_clearing_interval == 0) state_.field.clear_food_outside(walls);
    top_up_food();
    if (moved % leader_interval == 0 || retired(state_.followed_leader)) choose_leader();
  }

  void top_up_food() { state_.field.top_up_food(state_.survival.alive(), bounds_of(state_), random_); }

  /// The dead go on watching, so house bots play on until every person has left.
  bool leave(Tick tick, SeatIndex seat) {
    const bool alive = !retired(seat);
    if (alive) {
      state_.field.remove(seat, bounds_of(state_));
      record_death(tick, {seat, Death::left});
      if (seat == state_.followed_leader) choose_leader();
    }
    if (!staying_[seat]) return alive;
    staying_[seat] = false;
    if (--people_staying_ == 0) state_.survival.end();
    return true;
  }

  void record_death(Tick tick, const Crash& crash) {
    state_.survival.record_death(tick, crash.seat, crash.death);
    state_.dead.push_back(crash.seat);
    state_.kills[crash.seat].killed_by = crash.killer;
    if (crash.killer) ++state_.kills[*crash.killer].count;
  }

  void choose_leader() {
    const std::vector<SeatIndex> leaders = leaders_of(state_.field.snakes(), 1);
    state_.followed_leader = leaders.empty() ? state_.dead.back() : leaders.front();
  }

  Random random_;
  State state_;
  /// By seat: a person who has not left, alive or not.
  std::vector<bool> staying_;
  std::ptrdiff_t people_staying_ = 0;
  mutable Texts texts_;
};

}  // namespace

std::unique_ptr<Simulation> start(const StartConditions& conditions) {
  return std::make_unique<Royale>(conditions);
}

}  // namespace tickhall::games::snake::royale
