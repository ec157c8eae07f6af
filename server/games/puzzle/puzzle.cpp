#include "games/puzzle/puzzle.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "games/puzzle/aids.hpp"
#include "games/puzzle/hint_plan.hpp"
#include "games/puzzle/history.hpp"
#include "protocol/json.hpp"
#include "protocol/messages/games.hpp"

namespace tickhall::games::puzzle {
namespace {

/// A longer change is sent without its moves, to keep frames small, and the page jumps to its end.
constexpr std::size_t most_moves_in_a_frame = 256;
/// Part of the rules, since it times autoplay.
constexpr int first_speed = 4;

class Puzzle final : public Copyable<Puzzle, Simulation> {
 public:
  Puzzle(std::unique_ptr<Rules> rules, Contest contest, int rules_version)
      : rules_(std::move(rules)),
        rules_version_(rules_version),
        traits_(rules_->traits()),
        aids_(contest, traits_),
        pace_(traits_.pace, contest, rules_version),
        history_(traits_.undo_depth) {}

  bool apply(Tick tick, SeatIndex /*seat*/, Action& action) override {
    const std::string_view kind = action.kind();
    aids_.check(kind);
    if (kind == "undo") return undo(tick);
    if (kind == "redo") return redo(tick);
    if (kind == "restart" && traits_.restart != Restart::never) return restart(tick);
    if (kind == "hint") return !autoplaying() && hint_plan_.hint().empty() && ask(tick, HintRequest::hint);
    if (kind == "step") return ask(tick, HintRequest::step);
    if (kind == "autoplay") return ask(tick, action.flag("on") ? HintRequest::autoplay : HintRequest::none);
    if (kind == "speed") return set_speed(action.integer("speed", 1, ticks_per_second));
    if (const std::optional<bool> changed = rules_->select(action)) return *changed;
    // The moves are read first, so that a line which is refused restarts nothing.
    Line moves = rules_->read(action);
    if (rules_->plays_from_start(action)) restart(tick);
    const bool pastes = kind == "paste" && !moves.empty() && rules_version_ > 1;
    const bool taken = over_ || move(tick, std::move(moves), kind == "paste");
    pasted_ = pasted_ || pastes;
    return taken;
  }

  bool apply_event(Tick tick, SeatIndex /*seat*/, Event event) override {
    if (event != Event::resigned) return autoplaying() && ask(tick, HintRequest::none);
    end(tick);
    return true;
  }

  [[nodiscard]] std::optional<Tick> next_wake(Tick now) const override {
    if (!autoplaying() || hint_plan_.thinking()) return std::nullopt;
    return std::max(now + 1, autoplayed_at_ + (ticks_per_second / speed_));
  }

  Change step(Tick tick) override {
    autoplayed_at_ = tick;
    hint_plan_.note_given(*rules_);
    play_turn(tick, Line(1, hint_plan_.plan().front()));
    return Change::news;
  }

  [[nodiscard]] JobId job_wanted() const override { return hint_plan_.job_id(); }

  [[nodiscard]] Job job() const override {
    const auto measure = rules_->solution_measurer();
    return {JobKind::hint,
            [search = rules_->search(), measure, played = measure ? line_ : Line()](const std::stop_token& stop) {
              Advice advice = search(stop);
              if (measure && !advice.line.empty()) advice.solution = measure(played + advice.line);
              return write_advice(advice);
            }};
  }

  void answer(Tick tick, const Fields& event) override {
    Advice advice = read_advice(event);
    if (!rules_->allows(advice.line)) throw Refusal(errors::bad_request, messages::hint_breaks_rules());
    if (!has_room_for(advice.line)) advice = {};
    hint_plan_.take(std::move(advice));
    serve_request(tick);
  }

  void give_up_job(Tick /*tick*/) override { hint_plan_.want(HintRequest::none); }

  [[nodiscard]] std::optional<std::string> house_action(Tick /*now*/, SeatIndex /*seat*/) const override {
    if (hint_plan_.thinking() || !hint_plan_.no_hint().empty()) return std::nullopt;
    return R"({"kind":"step"})";
  }

  [[nodiscard]] std::string moves() const override { return dump(describe(line_)); }

  [[nodiscard]] std::string state() const override { return view(SeatIndex{0}); }

  [[nodiscard]] std::string view(Viewpoint viewpoint) const override {
    Json state = rules_->state(progress());
    if (viewpoint) rules_->add_details(state);
    state["over"] = over_;
    state["puzzle"] = shared_state();
    return dump(state);
  }

  [[nodiscard]] bool turn_based() const override { return true; }

  [[nodiscard]] bool over() const override { return over_; }

  [[nodiscard]] bool played() const override { return changes_ > 0; }

  [[nodiscard]] Outcome outcome() const override {
    Outcome outcome{.seats = {rules_->outcome(progress())}};
    outcome.seats.front().hints = hint_plan_.given();
    outcome.seats.front().too_fast = pace_.too_fast();
    if (outcome.seats.front().measures.empty()) {
      outcome.unranked = Unranked::unsolved;
    } else if (aided_) {
      outcome.unranked = Unranked::aided;
    } else if (pasted_) {
      outcome.unranked = Unranked::pasted;
    } else if (rules_version_ > 1 && !played()) {
      outcome.unranked = Unranked::abandoned;
    }
    return outcome;
  }

  [[nodiscard]] std::size_t bytes() const override {
    return sizeof(Puzzle) + rules_->bytes() + line_.size() + history_.bytes() + hint_plan_.bytes();
  }

 private:
  bool move(Tick tick, Line moves, bool pasted) {
    if (moves.empty()) return false;
    if (!has_room_for(moves)) {
      throw Refusal(errors::bad_action, messages::line_too_long({.most = longest_line}));
    }
    hint_plan_.want(HintRequest::none);
    // Each pasted move counts as a press: rules 1 would rank a pasted line, and only its pace keeps it out.
    const std::size_t at_once = pasted ? 1 : moves.size();
    for (std::size_t at = 0; at < moves.size(); at += at_once) pace_.note(tick, LineView(moves).substr(at, at_once));
    play_turn(tick, std::move(moves));
    return true;
  }

  bool undo(Tick tick) {
    if (!history_.can_undo()) return false;
    aided_ = aided_ || !traits_.undo_is_ranked;
    const Turn turn = history_.undo();
    retrace(tick, turn, turn.restart);
    return true;
  }

  bool redo(Tick tick) {
    if (!history_.can_redo()) return false;
    const Turn turn = history_.redo();
    retrace(tick, turn, !turn.restart);
    return true;
  }

  bool restart(Tick tick) {
    if (!can_restart()) return false;
    const Turn turn{.moves = line_, .restart = true};
    retrace(tick, turn, false);
    if (traits_.restart == Restart::for_good) {
      history_ = History(traits_.undo_depth);
      pace_.restart(tick);
    } else if (!turn.moves.empty()) {
      history_.add(turn);
    }
    effort_ = 0;
    first_tick_.reset();
    return true;
  }

  bool ask(Tick tick, HintRequest request) {
    if (request == hint_plan_.request()) return false;
    // Under rules 1 the asking cost the ranking, even if nothing came of it.
    aided_ = aided_ || (rules_version_ == 1 && request != HintRequest::none);
    hint_plan_.want(request);
    serve_request(tick);
    return true;
  }

  bool set_speed(int speed) { return std::exchange(speed_, speed) != speed; }

  void serve_request(Tick tick) {
    if (hint_plan_.thinking() || hint_plan_.request() == HintRequest::none) return;
    aided_ = true;
    hint_plan_.note_given(*rules_);
    if (hint_plan_.request() == HintRequest::hint) hint_plan_.show_hint(*rules_);
    if (hint_plan_.request() != HintRequest::step) return;
    hint_plan_.want(HintRequest::none);
    play_turn(tick, Line(hint_plan_.plan().substr(0, rules_->hint_length(hint_plan_.plan()))));
  }

  void play_turn(Tick tick, Line moves) {
    moves.resize(advance(moves));
    const Turn turn{.moves = std::move(moves)};
    note_change(tick, turn, true);
    history_.add(turn);
  }

  void retrace(Tick tick, const Turn& turn, bool forwards) {
    hint_plan_.want(HintRequest::none);
    if (forwards) {
      advance(turn.moves);
    } else {
      for (const Move move : std::views::reverse(turn.moves)) rules_->take_back(move);
      line_.resize(line_.size() - turn.moves.size());
    }
    note_change(tick, turn, forwards);
  }

  /// Returns how many were played before the puzzle was finished.
  std::size_t advance(LineView moves) {
    std::size_t played = 0;
    for (; played < moves.size() && !over_; over_ = rules_->finished()) rules_->play(moves[played++]);
    line_ += moves.substr(0, played);
    return played;
  }

  void note_change(Tick tick, const Turn& turn, bool forwards) {
    ++changes_;
    effort_ += std::ssize(turn.moves);
    work_ += std::ssize(turn.moves);
    first_tick_ = first_tick_.value_or(tick);
    last_tick_ = tick;
    last_moves_ = turn.restart || turn.moves.size() > most_moves_in_a_frame ? Line() : turn.moves;
    last_went_forwards_ = forwards;
    hint_plan_.follow(*rules_, forwards ? LineView(turn.moves) : LineView());
    if (!has_room_for(hint_plan_.plan())) hint_plan_.follow(*rules_, {});
    if (over_) *first_tick_ -= pace_.held_back();
    if (over_ || work_ >= most_work) end(tick);
  }

  void end(Tick tick) {
    over_ = true;
    last_tick_ = tick;
    hint_plan_.want(HintRequest::none);
  }

  [[nodiscard]] bool autoplaying() const { return hint_plan_.request() == HintRequest::autoplay; }
  [[nodiscard]] bool has_room_for(LineView moves) const { return line_.size() + moves.size() <= longest_line; }

  [[nodiscard]] bool can_restart() const {
    const bool clears_effort = traits_.restart == Restart::for_good && effort_ > 0;
    const bool cancels_aid = hint_plan_.request() != HintRequest::none || !hint_plan_.hint().empty();
    return traits_.restart != Restart::never && (!line_.empty() || clears_effort || cancels_aid);
  }

  [[nodiscard]] Progress progress() const { return {line_, effort_, first_tick_, last_tick_, over_}; }

  [[nodiscard]] Json describe(LineView moves) const {
    Json list = Json::array();
    for (const Move move : moves) list.push_back(rules_->describe(move));
    return list;
  }

  [[nodiscard]] Json shared_state() const {
    Json shared = {{"ranked", over_ ? !outcome().unranked : !aided_ && !pasted_},
                   {"can_undo", !over_ && history_.can_undo() && aids_.allow("undo")},
                   {"can_redo", !over_ && history_.can_redo()},
                   {"can_restart", !over_ && can_restart() && aids_.allow("restart")},
                   {"thinking", hint_plan_.thinking()},
                   {"autoplay", autoplaying()},
                   {"speed", speed_},
                   {"changes", changes_}};
    if (!over_ && !hint_plan_.hint().empty()) shared["hint"] = describe(hint_plan_.hint());
    if (hint_plan_.given().count > 0) shared["hints"] = hint_plan_.given().count;
    if (!aids_.forbidden().empty()) shared["forbidden"] = aids_.forbidden();
    if (!hint_plan_.no_hint().empty()) shared["no_hint"] = hint_plan_.no_hint();
    if (!last_moves_.empty()) shared[last_went_forwards_ ? "played" : "undone"] = describe(last_moves_);
    return shared;
  }

  Owned<Rules> rules_;
  int rules_version_;
  Traits traits_;
  Aids aids_;
  Pace pace_;
  History history_;
  HintPlan hint_plan_;

  Line line_;
  std::int64_t effort_ = 0;
  std::optional<Tick> first_tick_;
  Tick last_tick_ = 0;
  bool over_ = false;
  bool aided_ = false;
  bool pasted_ = false;
  std::int64_t work_ = 0;

  int speed_ = first_speed;
  Tick autoplayed_at_ = -ticks_per_second;

  std::int64_t changes_ = 0;
  Line last_moves_;
  bool last_went_forwards_ = true;
};

}  // namespace

std::unique_ptr<Simulation> simulate(std::unique_ptr<Rules> rules, Contest contest, int rules_version) {
  return std::make_unique<Puzzle>(std::move(rules), contest, rules_version);
}

}  // namespace tickhall::games::puzzle
