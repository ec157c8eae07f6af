#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

#include "games/puzzle/pace.hpp"
#include "games/simulation.hpp"

namespace tickhall::games::puzzle {

/// One move, as a letter of the game's choosing. Hints are logged in these, so they must never change.
using Move = char;
using Line = std::string;
using LineView = std::string_view;

/// What a search found: a whole solution, or only the next move of a game that has none.
struct Advice {
  /// Empty if it gave up, or if the position is lost.
  Line line;
  /// It proved that there is no solution.
  bool lost = false;
  /// From Rules::solution_measurer(), of what was played and this line together.
  Measures solution;
};

/// Runs on another thread, so it holds a copy of the position. Once asked to stop, it may return anything.
using Search = std::function<Advice(const std::stop_token&)>;

enum class Restart : std::uint8_t { never, for_good, undoable };

/// How the puzzles differ in what they share.
struct Traits {
  bool undo_is_ranked = true;
  /// How many actions can be taken back in a row.
  std::size_t undo_depth = std::numeric_limits<std::size_t>::max();
  Restart restart = Restart::undoable;
  PaceLimit pace;
};

/// What has been played so far.
struct Progress {
  /// From the start to the present position.
  LineView line;
  /// All moves made, undone or redone since the start or a restart.
  std::int64_t effort = 0;
  /// The ticks of the first and the last of those. The last is that of the end, once the match is over.
  std::optional<Tick> first_tick;
  Tick last_tick = 0;
  bool over = false;
};

/// A position, and how moves change it. Undo, hints, autoplay and ranking are the business of puzzle.hpp.
/// Derive it as `class Mine final : public Copyable<Mine, puzzle::Rules>`.
class Rules : public CopyableInterface<Rules> {
 public:
  [[nodiscard]] virtual Traits traits() const = 0;

  /// The legal moves that one of the game's own actions stands for, which are undone together. None for a harmless
  /// one, such as a move into a wall. Throws a Refusal for a wrong one.
  [[nodiscard]] virtual Line read(Action& action) const = 0;

  /// Whether the moves that `read` gives for this action follow a restart.
  [[nodiscard]] virtual bool plays_from_start(Action& /*action*/) const { return false; }

  /// For an action of the game's own that moves nothing, such as picking a box: whether it changed the state. Nothing
  /// for any other action.
  virtual std::optional<bool> select(Action& /*action*/) { return std::nullopt; }

  /// Whether these can be played from here. They may come from a replay file, so any byte may be among them.
  [[nodiscard]] virtual bool allows(LineView line) const = 0;

  virtual void play(Move move) = 0;
  /// Reverses the last move that was played and not yet taken back.
  virtual void take_back(Move move) = 0;

  /// Solved, or out of moves. It is asked after every move, so it must be quick, and the rest of a line is then
  /// dropped.
  [[nodiscard]] virtual bool finished() const = 0;

  [[nodiscard]] virtual Search search() const = 0;

  /// For a game with spoilers: measures a winning line from the start, on the search's thread.
  [[nodiscard]] virtual std::function<Measures(LineView)> solution_measurer() const { return {}; }

  /// How many of a plan's first moves make one hint: at least one.
  [[nodiscard]] virtual std::size_t hint_length(LineView /*plan*/) const { return 1; }

  /// A plan for the present position, given the one from before the player left it with `played`. Empty if a new search
  /// is needed. A plan that the player follows move for move is kept without asking.
  [[nodiscard]] virtual Line rejoin(LineView /*plan*/, LineView /*played*/) const { return {}; }

  /// The `Move` of the game's schema.
  [[nodiscard]] virtual nlohmann::json describe(Move move) const = 0;

  /// The `State` of the game's schema, less `over` and `puzzle`.
  [[nodiscard]] virtual nlohmann::json state(const Progress& progress) const = 0;
  /// Adds the optional parts of it that a race sends only to the board's own player.
  virtual void add_details(nlohmann::json& /*state*/) const {}

  /// With no measures while there is nothing to rank.
  [[nodiscard]] virtual SeatOutcome outcome(const Progress& progress) const = 0;

  /// About how much memory a copy takes.
  [[nodiscard]] virtual std::size_t bytes() const { return 1024; }
};

}  // namespace tickhall::games::puzzle
