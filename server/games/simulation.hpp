#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "games/action.hpp"
#include "protocol/types.hpp"
#include "support/copyable.hpp"

namespace tickhall::games {

/// What the server tells a game. It never comes from a socket.
enum class Event : std::uint8_t {
  dropped,    ///< The seat's socket has gone.
  resigned,   ///< The seat plays no more. A solo match must then be over.
  restarted,  ///< The server stopped while something moved.
  returned,   ///< With several seats: a socket holds the seat again.
  left,       ///< With several seats: its player has left for good, and comes last.
  lost,       ///< Only if it needs_steering(): the socket has broken or gone silent, which its player did not ask for.
};

/// How much a step changed, in rising order. It decides when a frame is due.
enum class Change : std::uint8_t {
  none,
  foreseeable,  ///< Clients can work it out from the last frame.
  news,
};

/// The part that a seat took in a match of several.
enum class Participation : std::uint8_t {
  none,    ///< It was gone before play began, or never made a move.
  beaten,  ///< It made no move, but stayed in a race that somebody solved.
  played,
};

/// What the solver has given away of a level, in a game with spoilers.
struct Hints {
  /// This many count as showing the whole solution, and so does autoplay.
  static constexpr std::int64_t whole = 3;

  /// Up to `whole`.
  std::int64_t count = 0;
  /// The solution that the latest hint was a part of, and how many of its last moves no hint has shown.
  Measures solution;
  std::size_t moves_withheld = 0;
  bool half_shown = false;

  bool operator==(const Hints&) const = default;
};

struct SeatOutcome {
  /// Empty for a puzzle that was not solved.
  Measures measures;
  std::int64_t rank = 1;
  /// What solved a level, as text that players can exchange. It is kept for the player.
  std::string solution;
  Participation part = Participation::played;
  Hints hints;
  /// No person could have played it so fast. The server decides whether that costs the ranking.
  bool too_fast = false;

  bool operator==(const SeatOutcome&) const = default;
};

/// The solution that others have seen in this seat, if any. A house bot plays by hints, and a race ends without waiting
/// for it, so the solver's counts from half way.
inline const Measures& solution_on_view(const SeatOutcome& seat) {
  return seat.hints.half_shown && seat.measures.empty() ? seat.hints.solution : seat.measures;
}

struct Outcome {
  /// Null if the rules rank it. The server may still find a reason of its own when it stores the result.
  std::optional<Unranked> unranked;
  std::vector<SeatOutcome> seats;

  bool operator==(const Outcome&) const = default;
};

/// Whom a frame is for: a seat, or with none the spectators.
using Viewpoint = std::optional<SeatIndex>;

/// Tells one request for a job from the next.
using JobId = std::int64_t;
inline constexpr JobId no_job = 0;

enum class JobKind : std::uint8_t {
  judging,  ///< Verifying a replay runs it again, so it must give the same answer every time.
  hint,     ///< Its logged answer is believed.
};

/// Work too slow for a tick. It runs on another thread, so it holds copies of what it needs.
struct Job {
  JobKind kind = JobKind::judging;
  /// Returns an event: a JSON object with a "kind" of the game's own. Once asked to stop, it may return anything.
  std::function<std::string(const std::stop_token&)> work;
};

/// The rules of one match. The same calls must always give the same match: no clock, no floating point, and no chance
/// but Random. A tick's actions and events come before its step, and nothing comes once the match is over.
/// Derive it as `class Mine final : public Copyable<Mine, Simulation>`: a replay seeks by playing on from copies.
class Simulation : public CopyableInterface<Simulation> {
 public:
  /// True if the action is taken, which logs it. Otherwise nothing may change: return false for one that is harmless,
  /// such as a move into a wall, and throw a Refusal for one that its sender should hear about.
  virtual bool apply(Tick tick, SeatIndex seat, Action& action) = 0;

  /// True if the event changed anything, which logs it.
  virtual bool apply_event(Tick tick, SeatIndex seat, Event event) = 0;

  /// The first tick after `now` on which anything changes without an action. Only such ticks are stepped.
  [[nodiscard]] virtual std::optional<Tick> next_wake(Tick /*now*/) const { return std::nullopt; }
  virtual Change step(Tick /*tick*/) { return Change::none; }
  /// So many of the coming steps are sure to bring no news unless an action comes, and may be put off and run together.
  [[nodiscard]] virtual Tick calm_steps() const { return 0; }
  /// Takes up to `most` of those at once, to the same effect as a step on each of the next ticks. Returns how many.
  virtual Tick step_calmly(Tick /*most*/) { return 0; }

  /// The job that the match waits for. When its id changes, the job before is cancelled and never answered.
  [[nodiscard]] virtual JobId job_wanted() const { return no_job; }
  [[nodiscard]] virtual Job job() const { return {}; }
  /// The wanted job as it was when it gave this logged event, which an earlier release may have written.
  [[nodiscard]] virtual Job job_that_gave(const Fields& /*event*/) const { return job(); }
  /// Whose job that is.
  [[nodiscard]] virtual SeatIndex job_seat() const { return 0; }
  /// The wanted job's event, which is logged. It may come from a replay file, so throw a Refusal for a wrong one.
  virtual void answer(Tick /*tick*/, const Fields& /*event*/) {}
  /// The wanted job keeps failing. The match must want it no more, and go on as if it had not been asked for.
  virtual void give_up_job(Tick /*tick*/) {}

  /// What a house bot in that seat does on the tick after `now`, as JSON. It is logged like anybody's action, so it is
  /// no part of the rules and may change.
  [[nodiscard]] virtual std::optional<std::string> house_action(Tick /*now*/, SeatIndex /*seat*/) const {
    return std::nullopt;
  }

  /// The moves made so far as a JSON list, which is too long to go in every frame.
  [[nodiscard]] virtual std::string moves() const { return "[]"; }

  /// All that a viewer may see, as a JSON object.
  [[nodiscard]] virtual std::string state() const = 0;

  /// With an interval, each viewpoint is sent its own view() in place of state(). It is sent what other seats do and
  /// what is foreseeable only so often, and its own seat's doings and news at once.
  [[nodiscard]] virtual std::optional<Tick> view_interval() const { return std::nullopt; }
  /// The interval for spectators who follow no seat, whose view may be far larger. It may change during a match.
  [[nodiscard]] virtual std::optional<Tick> overview_interval() const { return view_interval(); }
  /// The state, less what that viewpoint can do without. A seat's view also goes to those who follow it, and a race
  /// asks a solo game for the spectators' view of it.
  [[nodiscard]] virtual std::string view(Viewpoint /*viewpoint*/) const { return state(); }

  /// An action has its whole effect before the tick's step, so its frame need not wait for that.
  [[nodiscard]] virtual bool turn_based() const { return false; }

  [[nodiscard]] virtual bool over() const = 0;

  /// A solo match that goes wrong unless its player can act, and so is told of a lost connection.
  [[nodiscard]] virtual bool needs_steering() const { return false; }
  /// False while a solo match has had no move, so that ending it would lose nothing.
  [[nodiscard]] virtual bool played() const { return true; }
  /// With several seats: this one plays no more, though the match may go on.
  [[nodiscard]] virtual bool retired(SeatIndex /*seat*/) const { return false; }

  /// Final once the match is over, and the standing so far until then.
  [[nodiscard]] virtual Outcome outcome() const = 0;

  /// About how much memory a copy takes. Override it if the match holds much that its state does not show.
  [[nodiscard]] virtual std::size_t bytes() const { return 1024 + (2 * state().size()); }
};

}  // namespace tickhall::games
