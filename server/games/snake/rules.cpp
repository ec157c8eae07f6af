#include "games/snake/rules.hpp"

#include <algorithm>
#include <utility>

#include "games/snake/arena.hpp"
#include "games/snake/house_steering.hpp"
#include "games/snake/mazes.hpp"
#include "games/snake/modes.hpp"
#include "games/snake/royale/rules.hpp"
#include "games/snake/state.hpp"
#include "protocol/messages/games.hpp"

namespace tickhall::games::snake {
namespace {

constexpr Tick countdown_ticks = 3 * ticks_per_second;
constexpr int free_pauses = 3;
constexpr int free_lost_connections = 10;

const Mode& mode_of(const Fields& setup) {
  if (!setup.has("mode")) return all_modes().front();
  if (const Mode* mode = find_mode(setup.text("mode"))) return *mode;
  throw Refusal(errors::unknown_variant, messages::unknown_variant({.game = "snake", .id = setup.text("mode")}));
}

/// The other modes are tuned to one size of field, and a maze fits no other.
int side_of(const Fields& setup) {
  return static_cast<int>(setup.has("mode") ? setup.integer("field", maze_side, maze_side)
                                            : setup.integer("field", 900, 2400));
}

/// A solo run: the countdown, pauses and the score around a Field.
class Solo final : public Copyable<Solo, Simulation> {
 public:
  explicit Solo(const StartConditions& conditions)
      : mode_(&mode_of(conditions.setup)),
        random_(conditions.seed),
        state_{.starts_at = countdown_ticks, .field = opening_field(*mode_, side_of(conditions.setup), random_)},
        ranks_unplayed_(conditions.rules == 1) {}

  bool apply(Tick tick, SeatIndex /*seat*/, Action& action) override {
    const std::string_view kind = action.kind();
    if (kind == "pause") return action.flag("on") ? pause_by_player() : resume(tick);  // Neither is a move.
    if (kind != "turn" && kind != "boost") action.refuse_kind();
    const bool taken = kind == "turn" ? turn(action.direction("to")) : boost(action.flag("on"));
    played_ = played_ || taken;
    return taken;
  }

  bool apply_event(Tick /*tick*/, SeatIndex /*seat*/, Event event) override {
    if (event == Event::dropped) return pause_by_player();
    if (event == Event::lost) return pause_for_lost_connection();
    if (event == Event::restarted) return interrupt();
    if (event != Event::resigned) return false;
    end(Ending::resigned);
    return true;
  }

  [[nodiscard]] std::optional<Tick> next_wake(Tick now) const override {
    if (state_.phase == Phase::running) return now + 1;
    if (state_.phase == Phase::countdown) return state_.starts_at;
    return std::nullopt;
  }

  Change step(Tick /*tick*/) override {
    if (state_.phase == Phase::countdown) {
      state_.phase = Phase::running;
      return Change::news;
    }
    const Movement movement = mode_->advance(state_.field, random_);
    ++state_.ticks_moved;
    if (movement.ate) ticks_to_last_food_ = state_.ticks_moved;
    if (movement.ending) end(*movement.ending);
    return movement.ate || movement.ending ? Change::news : Change::foreseeable;
  }

  [[nodiscard]] Tick calm_steps() const override {
    return state_.phase == Phase::running ? calm_ticks(state_.field) : 0;
  }

  Tick step_calmly(Tick most) override {
    const Tick ticks = std::min(most, calm_steps());
    pass_calm_ticks(state_.field, static_cast<int>(ticks));
    state_.ticks_moved += ticks;
    return ticks;
  }

  [[nodiscard]] std::optional<std::string> house_action(Tick now, SeatIndex /*seat*/) const override {
    if (state_.phase != Phase::running || !house_steers_on(now, speed_of(state_.field.snake))) return std::nullopt;
    return house_move(state_.field);
  }

  [[nodiscard]] std::string state() const override { return dump(state_); }

  [[nodiscard]] bool over() const override { return state_.phase == Phase::over; }

  [[nodiscard]] bool needs_steering() const override { return true; }

  [[nodiscard]] bool played() const override { return played_; }

  [[nodiscard]] Outcome outcome() const override {
    const Measures measures{{"score", state_.field.snake.score}, {"ticks", ticks_to_last_food_}};
    Outcome outcome{.seats = {{measures}}};
    if (state_.pauses > free_pauses || state_.lost_lines > free_lost_connections) outcome.unranked = Unranked::pauses;
    if (!played_ && !ranks_unplayed_) outcome.unranked = Unranked::abandoned;
    return outcome;
  }

 private:
  [[nodiscard]] bool paused() const { return state_.phase == Phase::paused; }

  bool turn(Direction to) { return !paused() && queue_turn(state_.field.snake, to); }

  bool boost(bool on) { return !paused() && std::exchange(state_.field.snake.boost, on) != on; }

  bool pause() {
    if (paused()) return false;
    state_.phase = Phase::paused;
    state_.field.snake.boost = false;  // The key may be let go where the page cannot see it.
    return true;
  }

  bool pause_by_player() {
    if (!pause()) return false;
    ++state_.pauses;
    return true;
  }

  bool pause_for_lost_connection() {
    if (!pause()) return false;
    ++state_.lost_lines;
    state_.lost = true;
    return true;
  }

  bool interrupt() {
    if (!pause()) return false;
    state_.interrupted = true;
    return true;
  }

  bool resume(Tick tick) {
    if (!paused()) return false;
    state_.interrupted = state_.lost = false;
    state_.phase = Phase::countdown;
    state_.starts_at = tick + countdown_ticks;
    return true;
  }

  void end(Ending ending) {
    state_.phase = Phase::over;
    state_.interrupted = state_.lost = false;
    state_.ending = ending;
  }

  const Mode* mode_;
  Random random_;
  State state_;
  Tick ticks_to_last_food_ = 0;
  bool played_ = false;
  bool ranks_unplayed_;
};

std::unique_ptr<Simulation> start(const StartConditions& conditions) {
  if (conditions.setup.has("royale")) return royale::start(conditions);
  return conditions.setup.has("arena") ? start_arena(conditions) : std::make_unique<Solo>(conditions);
}

}  // namespace

Game game() {
  const std::string classic = R"({"field":1200})";
  return {.id = "snake",
          .rules = 2,
          .measures = {{{"score", Best::high}, {"ticks", Best::low}}},
          .leaderboards = {"score"},
          .variants = {{"classic", classic},
                       {.id = "arena", .setup = R"({"field":2400,"arena":true})", .shared = true},
                       {"sprint", R"({"field":1200,"mode":"sprint"})"},
                       {"rush", R"({"field":1200,"mode":"rush"})"},
                       {"maze", R"({"field":1200,"mode":"maze"})"},
                       {.id = "royale",
                        .setup = R"({"field":2400,"royale":true})",
                        .shared = true,
                        .seat_limit = most_seats_if_large}},
          .start = start,
          .race = std::nullopt,
          .quick = {"arena"},
          .daily = Variant{std::string(daily_id), classic},
          .daily_rotation = {"classic", "sprint", "rush", "maze"},
          .house_runs = true};
}

}  // namespace tickhall::games::snake
