#include "games/manufactoria/machine_simulation.hpp"

#include <fmt/format.h>

#include "games/manufactoria/codes/code.hpp"
#include "games/manufactoria/jobs.hpp"
#include "games/manufactoria/setup.hpp"
#include "games/manufactoria/wire.hpp"
#include "protocol/messages/manufactoria.hpp"

namespace tickhall::games::manufactoria {
namespace {

/// A move is what one frame shows. Paces decide what a logged pause or step meets, so they are part of the rules.
struct Pace {
  Tick ticks_a_move = 1;
  std::int64_t steps_a_move = 0;
  /// How long an ended tape stays in view.
  Tick rest = 0;
};

constexpr std::array<std::string_view, 6> speed_names{"slow", "normal", "fast", "faster", "fastest", "instant"};
constexpr std::array<Pace, 6> paces{{{30, 1, 60}, {12, 1, 45}, {4, 1, 30}, {4, 8, 16}, {4, 400, 8}, {}}};
constexpr std::size_t normal = 1;
constexpr std::size_t instant = 5;

Tape read_typed_tape(std::string_view text) {
  const Pasted pasted(text);
  Tape tape;
  for (std::string_view rest = pasted.text(); !rest.empty(); rest.remove_prefix(1)) {
    const std::size_t colour = std::string_view("brgyBRGY").find(rest.front());
    if (colour == std::string_view::npos) {
      pasted.refuse(rest, {.cause = "bad_symbol", .reason = messages::bad_tape_symbol()});
    }
    tape += colours[colour % colours.size()];
  }
  if (tape.size() <= longest_shown_tape) return tape;
  throw BadText({.cause = "too_long",
                 .reason = messages::tape_too_long({.most = longest_shown_tape, .count = tape.size()}),
                 .limit = longest_shown_tape});
}

class MachineSimulation final : public Copyable<MachineSimulation, Simulation> {
 public:
  explicit MachineSimulation(const StartConditions& conditions)
      : level_(read_setup(conditions.setup, conditions.secret)), rules_(conditions.rules), seed_(conditions.seed) {
    replace_machine(assemble({}, level_.side));
  }

  bool apply(Tick tick, SeatIndex /*seat*/, Action& action) override {
    try {
      const std::string_view kind = action.kind();
      if (kind == "load") return load(action.text("code"));
      if (kind == "run") return start_run(tick, action);
      if (kind == "pause") return pause(tick, action.flag("on"));
      if (kind == "step") return single_step(tick);
      if (kind == "stop") return stop();
      if (kind == "speed") return set_speed(tick, choice_of(speed_names, "speed", action.text("speed")));
      if (kind == "submit") return submit();
    } catch (const BadText& bad) {
      throw refusal_for(errors::bad_action, bad.fault());
    }
    action.refuse_kind();
  }

  bool apply_event(Tick tick, SeatIndex /*seat*/, Event event) override {
    if (event == Event::resigned) {
      end();
      return true;
    }
    // Nobody is there to watch. A job goes on, so that a submitted machine is stored even if its player has left.
    return is_animated() && pause(tick, true);
  }

  [[nodiscard]] std::optional<Tick> next_wake(Tick now) const override {
    return is_animated() ? std::optional(std::max(next_move_, now + 1)) : std::nullopt;
  }

  Change step(Tick tick) override {
    move(tick, pace().steps_a_move);
    return Change::news;
  }

  /// The judge goes first, and an instant run waits for it.
  [[nodiscard]] JobId job_wanted() const override {
    if (judging_ != no_job) return judging_;
    return is_running() && speed_ == instant ? run_job_id_ : no_job;
  }

  [[nodiscard]] Job job() const override {
    if (judging_ != no_job) return judging_job(level_, assembly_.machine, rules_, seed_, /*review=*/true);
    return instant_job(assembly_.machine, run_->tapes_left());
  }

  /// The release of rules 1 made no review, so its verdicts on wrong machines verify too.
  [[nodiscard]] Job job_that_gave(const Fields& event) const override {
    if (judging_ == no_job) return job();
    if (!can_judge_again(event, level_)) return {.kind = JobKind::hint};
    return judging_job(level_, assembly_.machine, rules_, seed_, is_refuted(event));
  }

  void answer(Tick /*tick*/, const Fields& event) override {
    if (judging_ != no_job) return take_verdict(event);
    for (Trial& trial : read_trials(event, run_->tapes_left().size())) {
      run_->skip(std::move(trial));
      note_trial();
    }
  }

  void give_up_job(Tick tick) override {
    if (std::exchange(judging_, no_job) == no_job) pause(tick, true);
  }

  [[nodiscard]] std::string state() const override {
    std::string state =
        fmt::format(R"({{"machine":{},"speed":"{}","trials":[{}],"judging":{},"over":{})", machine_json_,
                    speed_names.at(speed_), fmt::join(trials_json_, ","), judging_ != no_job, over_);
    if (run_) state += R"(,"run":)" + write_run(level_, *run_, phase(), pace().ticks_a_move);
    if (verdict_) state += R"(,"verdict":)" + write_verdict(level_, assembly_.machine, *verdict_);
    return state + '}';
  }

  [[nodiscard]] bool over() const override { return over_; }

  [[nodiscard]] Outcome outcome() const override {
    if (!verdict_ || verdict_->counterexample) return {.unranked = Unranked::unsolved, .seats = {{}}};
    const Measures measures{{"parts", part_count(assembly_.machine)}, {"time", verdict_->time}};
    return {.unranked = refuted_ ? std::optional(Unranked::refuted) : std::nullopt,
            .seats = {{.measures = measures, .solution = write_code(level_, assembly_.machine)}}};
  }

  [[nodiscard]] std::size_t bytes() const override {
    constexpr std::size_t level_and_robot = std::size_t{64} * 1024;
    return Simulation::bytes() + level_and_robot;
  }

 private:
  bool load(std::string_view code) {
    Assembly assembly = read_code(code, level_);
    if (assembly == assembly_) return false;
    if (assembly.machine == assembly_.machine) {
      show(std::move(assembly));
    } else {
      replace_machine(std::move(assembly));
    }
    return true;
  }

  void replace_machine(Assembly assembly) {
    show(std::move(assembly));
    run_.reset();
    trials_json_.assign(level_.examples.size(), "null");
    judging_ = no_job;
    verdict_.reset();
  }

  void show(Assembly assembly) {
    assembly_ = std::move(assembly);
    machine_json_ = write_machine(level_, assembly_);
  }

  std::vector<TestTape> test_tapes_from(Source source, Action& action) const {
    if (source == Source::typed) {
      const Tape tape = read_typed_tape(action.text("tape"));
      return {{tape, expected_of(level_, tape)}};
    }
    if (source == Source::counterexample) {
      if (!verdict_ || !verdict_->counterexample) {
        throw Refusal(errors::bad_action, messages::no_counterexample());
      }
      return {{verdict_->counterexample->example.tape, verdict_->counterexample->example.expected}};
    }
    std::vector<TestTape> test_tapes;
    test_tapes.reserve(level_.examples.size());
    for (const auto& [tape, expected] : level_.examples) test_tapes.push_back({tape, expected, test_tapes.size()});
    if (!action.has("example")) return test_tapes;
    return {
        test_tapes.at(static_cast<std::size_t>(action.integer("example", 0, static_cast<int>(test_tapes.size()) - 1)))};
  }

  bool start_run(Tick tick, Action& action) {
    const auto source = static_cast<Source>(choice_of(source_names, "source", action.text("source")));
    std::vector<TestTape> test_tapes = test_tapes_from(source, action);
    paused_ = action.has("paused") && action.flag("paused");
    for (const TestTape& test_tape : test_tapes) {
      if (test_tape.example) trials_json_.at(*test_tape.example) = "null";
    }
    run_.emplace(assembly_.machine, source, std::move(test_tapes));
    go_on_from(tick);
    return true;
  }

  bool pause(Tick tick, bool on) {
    if (!run_ || run_->done() || on == paused_) return false;
    paused_ = on;
    go_on_from(tick);
    return true;
  }

  bool single_step(Tick tick) {
    if (!run_ || run_->done()) return false;
    paused_ = true;
    move(tick, 1);
    return true;
  }

  bool stop() { return std::exchange(run_, std::nullopt).has_value(); }

  bool set_speed(Tick tick, std::size_t speed) {
    if (speed == speed_) return false;
    speed_ = speed;
    go_on_from(tick);
    return true;
  }

  bool submit() {
    if (judging_ != no_job) return false;
    judging_ = ++last_job_id_;
    verdict_.reset();
    return true;
  }

  void take_verdict(const Fields& event) {
    Verdict verdict = read_verdict(event, level_);
    refuted_ = is_refuted(event);
    if (!verdict.counterexample) end();
    judging_ = no_job;
    verdict_ = std::move(verdict);
  }

  void end() {
    over_ = true;
    judging_ = no_job;
    run_.reset();
  }

  void go_on_from(Tick tick) {
    next_move_ = tick + pace().ticks_a_move;
    run_job_id_ = ++last_job_id_;
  }

  void move(Tick tick, std::int64_t steps) {
    run_->move(steps);
    note_trial();
    next_move_ = tick + (run_->tape_ended() ? pace().rest : pace().ticks_a_move);
  }

  void note_trial() {
    const TestTape& test_tape = run_->test_tape();
    if (!run_->tape_ended() || !test_tape.example) return;
    trials_json_.at(*test_tape.example) = write_trial(level_, test_tape.expected, run_->trial());
  }

  [[nodiscard]] const Pace& pace() const { return paces.at(speed_); }
  [[nodiscard]] bool is_running() const { return run_ && !run_->done() && !paused_; }
  [[nodiscard]] bool is_animated() const { return is_running() && speed_ != instant; }

  [[nodiscard]] std::string_view phase() const {
    if (is_running()) return is_animated() ? "running" : "working";
    return run_->done() ? "done" : "paused";
  }

  Level level_;
  int rules_;
  Seed seed_;
  Assembly assembly_;
  // These go out with every frame and seldom change, so they are kept as text.
  std::string machine_json_;
  std::vector<std::string> trials_json_;

  std::optional<Run> run_;
  bool paused_ = false;
  std::size_t speed_ = normal;
  Tick next_move_ = 0;

  JobId last_job_id_ = no_job;
  JobId run_job_id_ = no_job;
  JobId judging_ = no_job;
  std::optional<Verdict> verdict_;
  bool refuted_ = false;
  bool over_ = false;
};

}  // namespace

std::unique_ptr<Simulation> start_machine_simulation(const StartConditions& conditions) {
  return std::make_unique<MachineSimulation>(conditions);
}

}  // namespace tickhall::games::manufactoria
