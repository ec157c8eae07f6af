#include "games/race.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>
#include <utility>

#include "games/round.hpp"

namespace tickhall::games {
namespace {

/// A player who goes sooner, with no move made, has taken no part.
constexpr Tick time_to_back_out = 10 * ticks_per_second;

/// In the order in which they rank, where the first to solve wins.
enum class Status : std::uint8_t { finished, playing, resigned, left };

struct Racer {
  Owned<Simulation> simulation;
  Status status = Status::playing;
  /// The ticks that it took to finish.
  Tick time = 0;
  Tick left_at = 0;
  /// The board as the other seats see it, kept for all their frames. Empty until a frame needs it.
  mutable std::string seen_by_others;
  /// The ticks of play for which its player was there, once it is out.
  Tick stayed = 0;
  /// Another player solved the puzzle, and this one had not backed out.
  bool beaten = false;
};

class Race final : public Copyable<Race, Simulation> {
 public:
  Race(const Game& game, const StartConditions& conditions) : game_(&game), round_(conditions, game.race->time_limit) {
    for (const PlayerKind kind : conditions.seats) {
      // A house bot plays by the game's own hints.
      const Contest contest = kind == PlayerKind::house ? Contest::none : Contest::race;
      racers_.push_back({game.start({conditions.rules, conditions.setup, conditions.seed, {kind}, contest})});
    }
  }

  bool apply(Tick tick, SeatIndex seat, Action& action) override {
    if (!round_.running()) throw not_started();
    if (round_.retired(seat) || !board_to_change(seat)->apply(tick, 0, action)) return false;
    retire_finished(tick);
    return true;
  }

  bool apply_event(Tick tick, SeatIndex seat, Event event) override {
    if (event != Event::resigned && event != Event::left) return round_.apply_event(tick, seat, event);
    if (round_.retired(seat)) return false;
    retire(tick, seat, event == Event::left ? Status::left : Status::resigned);
    retire_finished(tick);
    return true;
  }

  [[nodiscard]] std::optional<Tick> next_wake(Tick now) const override {
    std::optional<Tick> wake = round_.next_change();
    for (SeatIndex seat = 0; seat < racers_.size() && round_.running(); ++seat) {
      for (const std::optional<Tick> tick : {board_wake(seat, now), leaves_at(seat)}) {
        if (tick) wake = std::min(*wake, *tick);
      }
    }
    return wake;
  }

  Change step(Tick tick) override {
    Change change = Change::none;
    for (SeatIndex seat = 0; seat < racers_.size() && round_.running(); ++seat) {
      if (board_wake(seat, tick - 1) == tick) change = std::max(change, board_to_change(seat)->step(tick));
      if (leaves_at(seat) != tick) continue;
      retire(tick, seat, Status::left);
      change = Change::news;
    }
    if (round_.next_change() == tick) {
      round_.change();
      change = Change::news;
    }
    retire_finished(tick);
    return change;
  }

  [[nodiscard]] JobId job_wanted() const override {
    if (!job_seat_) return no_job;
    return (racers_[*job_seat_].simulation->job_wanted() * JobId{most_seats}) + static_cast<JobId>(*job_seat_);
  }

  [[nodiscard]] Job job() const override { return racers_.at(*job_seat_).simulation->job(); }

  [[nodiscard]] SeatIndex job_seat() const override { return job_seat_.value_or(0); }

  void answer(Tick tick, const Fields& event) override {
    board_to_change(*job_seat_)->answer(tick, event);
    retire_finished(tick);
  }

  void give_up_job(Tick tick) override {
    board_to_change(*job_seat_)->give_up_job(tick);
    retire_finished(tick);
  }

  [[nodiscard]] std::optional<std::string> house_action(Tick now, SeatIndex seat) const override {
    // Each bot has a pace of its own, from the game's to nearly twice as slow.
    const Tick pace = game_->race->house_pace * static_cast<Tick>(most_seats + seat) / Tick{most_seats};
    if (!round_.running() || round_.retired(seat) || round_.played_by(now + 1) % pace != 0) return std::nullopt;
    return racers_[seat].simulation->house_action(now, 0);
  }

  [[nodiscard]] std::string state() const override {
    return describe([this](SeatIndex seat) { return racers_[seat].simulation->state(); });
  }

  /// A frame grows with the seats, so this keeps the bytes a second about the same for any number of them.
  [[nodiscard]] std::optional<Tick> view_interval() const override { return 2 * std::ssize(racers_); }

  [[nodiscard]] std::string view(Viewpoint viewpoint) const override {
    if (over()) return state();
    return describe([&](SeatIndex seat) {
      const Racer& racer = racers_[seat];
      if (seat == viewpoint) return racer.simulation->state();
      if (racer.seen_by_others.empty()) racer.seen_by_others = racer.simulation->view(std::nullopt);
      return racer.seen_by_others;
    });
  }

  [[nodiscard]] bool turn_based() const override { return racers_.front().simulation->turn_based(); }

  [[nodiscard]] bool over() const override { return round_.over(); }
  [[nodiscard]] bool retired(SeatIndex seat) const override { return round_.retired(seat); }

  [[nodiscard]] Outcome outcome() const override {
    std::vector<SeatOutcome> seats;
    std::vector<Key> keys;
    for (const Racer& racer : racers_) {
      const SeatOutcome board = racer.simulation->outcome().seats.at(0);
      Measures measures = board.measures;
      keys.push_back(key_of(racer, measures));
      if (first_to_solve() && racer.status == Status::finished) measures["finish"] = racer.time;
      seats.push_back({.measures = std::move(measures),
                       .part = part_of(seats.size()),
                       .hints = board.hints,
                       .too_fast = board.too_fast});
    }
    const std::vector<std::int64_t> places = places_by(keys);
    for (SeatIndex seat = 0; seat < racers_.size(); ++seat) seats[seat].rank = places[seat];
    return round_.outcome_of(std::move(seats));
  }

  [[nodiscard]] std::size_t bytes() const override {
    std::size_t sum = sizeof(Race);
    for (const Racer& racer : racers_) sum += racer.simulation->bytes();
    return sum;
  }

 private:
  using Key = std::tuple<Status, std::array<std::int64_t, 2>>;

  [[nodiscard]] bool first_to_solve() const { return game_->race->winner == RaceRules::Winner::first_to_solve; }

  [[nodiscard]] std::string describe(const auto& board_of) const {
    std::vector<std::string> boards;
    std::vector<std::string> seats;
    for (const SeatOutcome& standing : outcome().seats) {
      const SeatIndex seat = boards.size();
      boards.push_back(board_of(seat));
      seats.push_back(fmt::format(R"({{"status":"{}","rank":{},"measures":{}}})", status_of(seat), standing.rank,
                                  dump_measures(standing.measures)));
    }
    // To a client, the wait after a restart is a long countdown.
    const Round::Phase phase = round_.phase() == Round::Phase::paused ? Round::Phase::countdown : round_.phase();
    return fmt::format(R"({{"phase":"{}","starts_at":{},"ends_at":{},"boards":[{}],"seats":[{}]}})", name_of(phase),
                       round_.starts_at(), round_.ends_at(), fmt::join(boards, ","), fmt::join(seats, ","));
  }

  /// Every change of a board must go through this.
  Owned<Simulation>& board_to_change(SeatIndex seat) {
    racers_.at(seat).seen_by_others.clear();
    return racers_[seat].simulation;
  }

  [[nodiscard]] Key key_of(const Racer& racer, const Measures& measures) const {
    if (racer.status == Status::left) return {racer.status, {-racer.left_at, 0}};  // The first to leave is last.
    if (first_to_solve()) return {racer.status, {racer.time, 0}};
    if (measures.empty()) return {Status::resigned, {}};
    return {Status::finished, sort_key(*game_, game_->measures.front().id, measures)};
  }

  [[nodiscard]] Participation part_of(SeatIndex seat) const {
    if (racers_[seat].simulation->played()) return Participation::played;
    return racers_[seat].beaten ? Participation::beaten : Participation::none;
  }

  /// A player who stayed without moving counts as beaten. Otherwise they could hold back their first move until they
  /// were sure to win.
  void note_solution(Tick tick) {
    for (SeatIndex seat = 0; seat < racers_.size(); ++seat) {
      Racer& racer = racers_[seat];
      const bool present = !round_.retired(seat) && !round_.away_since(seat);
      const Tick stayed = round_.retired(seat) ? racer.stayed : stayed_by(tick, seat);
      racer.beaten = racer.beaten || present || stayed >= time_to_back_out;
    }
  }

  [[nodiscard]] Tick stayed_by(Tick tick, SeatIndex seat) const {
    return round_.played_by(round_.away_since(seat).value_or(tick));
  }

  [[nodiscard]] std::string_view status_of(SeatIndex seat) const {
    if (racers_[seat].status == Status::left) return "left";
    if (racers_[seat].status != Status::playing) return "done";
    return round_.away_since(seat) ? "away" : "playing";
  }

  [[nodiscard]] std::optional<Tick> board_wake(SeatIndex seat, Tick now) const {
    const std::optional<Tick> wake = round_.retired(seat) ? std::nullopt : racers_[seat].simulation->next_wake(now);
    return wake ? std::optional(std::max(*wake, now + 1)) : std::nullopt;
  }

  [[nodiscard]] std::optional<Tick> leaves_at(SeatIndex seat) const {
    const std::optional<Tick> since = round_.away_since(seat);
    return since ? std::optional(std::max(*since, round_.starts_at()) + longest_absence) : std::nullopt;
  }

  [[nodiscard]] bool wants_job(SeatIndex seat) const {
    return !racers_[seat].simulation->over() && racers_[seat].simulation->job_wanted() != no_job;
  }

  void retire(Tick tick, SeatIndex seat, Status status) {
    Racer& racer = racers_[seat];
    racer.status = status;
    racer.stayed = stayed_by(tick, seat);
    if (status == Status::finished) racer.time = round_.played_by(tick);
    if (status == Status::finished && first_to_solve() && !round_.is_house(seat)) note_solution(tick);
    if (status == Status::left) racer.left_at = tick;
    if (!racer.simulation->over()) board_to_change(seat)->apply_event(tick, 0, Event::resigned);
    round_.retire(tick, seat);
  }

  /// Call after anything that may have finished a board. The race ends once only house bots are left.
  void retire_finished(Tick tick) {
    for (SeatIndex seat = 0; seat < racers_.size(); ++seat) {
      const Simulation& board = *racers_[seat].simulation;
      if (round_.retired(seat) || !board.over()) continue;
      // A board can also end unsolved, at a limit of its own.
      retire(tick, seat, board.outcome().seats.at(0).measures.empty() ? Status::resigned : Status::finished);
    }
    if (!round_.has_players()) round_.end();
    for (SeatIndex seat = 0; seat < racers_.size() && round_.over(); ++seat) {
      if (!racers_[seat].simulation->over()) board_to_change(seat)->apply_event(tick, 0, Event::resigned);
    }
    choose_job_seat();
  }

  /// A match runs one job at a time, so the boards take turns.
  void choose_job_seat() {
    if (job_seat_ && wants_job(*job_seat_)) return;
    const SeatIndex last = std::exchange(job_seat_, std::nullopt).value_or(0);
    for (SeatIndex offset = 1; offset <= racers_.size() && !job_seat_; ++offset) {
      if (const SeatIndex seat = (last + offset) % racers_.size(); wants_job(seat)) job_seat_ = seat;
    }
  }

  const Game* game_;
  Round round_;
  std::vector<Racer> racers_;
  std::optional<SeatIndex> job_seat_;
};

}  // namespace

std::unique_ptr<Simulation> start_race(const Game& game, const StartConditions& conditions) {
  return std::make_unique<Race>(game, conditions);
}

}  // namespace tickhall::games
