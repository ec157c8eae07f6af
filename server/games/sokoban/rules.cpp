#include "games/sokoban/rules.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "games/puzzle/puzzle.hpp"
#include "games/sokoban/built_in.hpp"
#include "games/sokoban/detours.hpp"
#include "games/sokoban/hints.hpp"
#include "games/sokoban/lurd.hpp"
#include "games/sokoban/paths.hpp"
#include "games/sokoban/public_level.hpp"
#include "games/sokoban/setup.hpp"
#include "games/sokoban/solution_files.hpp"
#include "games/sokoban/solver/deadlocks.hpp"
#include "protocol/json.hpp"

namespace tickhall::games::sokoban {
namespace {

/// Frozen boxes are looked for after every push, on a shard, so a larger board goes without that warning.
constexpr int most_squares_for_frozen = 10'000;

/// A move is its letter in LURD.
class Rules final : public Copyable<Rules, puzzle::Rules> {
 public:
  explicit Rules(const StartConditions& conditions)
      : version_(conditions.rules), start_(board_of(conditions.setup)), board_(start_) {}

  [[nodiscard]] puzzle::Traits traits() const override { return {.pace = {.moves_a_second = 30}}; }

  [[nodiscard]] puzzle::Line read(Action& action) const override {
    const std::string_view kind = action.kind();
    if (kind == "move") return move(action.direction("to"));
    if (kind == "walk") return walk_to(board_, square(action, "square"));
    if (kind == "push") {
      const Square box = square(action, "box");
      return push_to(board_, box, square(action, "square"), version_);
    }
    if (kind != "paste") action.refuse_kind();
    Board trial = plays_from_start(action) ? start_ : board_;
    return play_lurd(trial, read_lurd(action.text("lurd")));
  }

  [[nodiscard]] bool plays_from_start(Action& action) const override {
    return action.kind() == "paste" && action.has("from_start") && action.flag("from_start");
  }

  std::optional<bool> select(Action& action) override {
    if (action.kind() != "pick") return std::nullopt;
    const Square box = action.has("box") ? square(action, "box") : nowhere;
    if (box == picked_ || (box != nowhere && !board_.has_box(box))) return false;
    picked_ = box;
    reach_.reset();
    return true;
  }

  [[nodiscard]] bool allows(puzzle::LineView line) const override {
    Board trial = board_;
    return std::ranges::all_of(line, [&](char letter) {
      const Step made = trial.step(direction_of(letter));
      return made != Step::blocked && letter == letter_of(direction_of(letter), made);
    });
  }

  void play(puzzle::Move letter) override {
    board_.step(direction_of(letter));
    note_change(letter, 1);
  }

  void take_back(puzzle::Move letter) override {
    board_.take_back(direction_of(letter), is_push(letter) ? Step::push : Step::walk);
    note_change(letter, -1);
  }

  [[nodiscard]] bool finished() const override { return pushes_ > 0 && board_.all_boxes_on_goals(); }

  [[nodiscard]] puzzle::Search search() const override { return std::bind_front(advise, board_); }

  [[nodiscard]] std::function<Measures(puzzle::LineView)> solution_measurer() const override {
    return std::bind_front(measure_without_detours, start_);
  }

  [[nodiscard]] std::size_t hint_length(puzzle::LineView plan) const override {
    return std::min(plan.find_first_of("UDLR"), plan.size() - 1) + 1;
  }

  [[nodiscard]] puzzle::Line rejoin(puzzle::LineView plan, puzzle::LineView played) const override {
    return rejoin_plan(board_, plan, played);
  }

  [[nodiscard]] Json describe(puzzle::Move letter) const override { return std::string(1, letter); }

  [[nodiscard]] Json state(const puzzle::Progress& progress) const override {
    Json state = {{"player", board_.player()},     {"boxes", board_.boxes()}, {"frozen", frozen()},
                  {"moves", progress.line.size()}, {"pushes", pushes_},       {"solved", finished()}};
    if (picked_ != nowhere && !progress.over) {
      if (!reach_) reach_ = reach_of(board_, picked_);
      state["picked"] = {{"box", picked_}, {"reach", *reach_}};
    }
    return state;
  }

  [[nodiscard]] SeatOutcome outcome(const puzzle::Progress& progress) const override {
    if (!finished()) return {};
    return {.measures = {{"moves", std::ssize(progress.line)}, {"pushes", pushes_}},
            .solution = std::string(progress.line)};
  }

  /// Two boards, and the lists of squares that a frame shows.
  [[nodiscard]] std::size_t bytes() const override { return 1024 + (8 * static_cast<std::size_t>(board_.size())); }

 private:
  [[nodiscard]] Square square(Action& action, std::string_view name) const {
    return action.integer(name, 0, board_.size() - 1);
  }

  [[nodiscard]] puzzle::Line move(Direction to) const {
    const Step made = board_.peek(to);
    return made == Step::blocked ? puzzle::Line() : puzzle::Line(1, letter_of(to, made));
  }

  void note_change(char letter, int sign) {
    picked_ = nowhere;
    if (!is_push(letter)) return;
    pushes_ += sign;
    frozen_.reset();
  }

  [[nodiscard]] const std::vector<Square>& frozen() const {
    if (!frozen_) {
      frozen_ = board_.size() > most_squares_for_frozen ? std::vector<Square>() : frozen_boxes(board_);
      std::erase_if(*frozen_, [&](Square box) { return board_.is_goal(box); });
    }
    return *frozen_;
  }

  int version_;
  Board start_;
  Board board_;
  std::int64_t pushes_ = 0;
  Square picked_ = nowhere;
  /// Worked out when a frame first asks, so that rebuilding a match from its log never pays for them.
  mutable std::optional<std::vector<Square>> reach_;
  mutable std::optional<std::vector<Square>> frozen_;
};

std::vector<Variant> built_in_variants() {
  std::vector<Variant> variants;
  for (const auto& [id, collection] : read_built_in_collections()) {
    for (const Level& level : levels_of(collection, id)) {
      variants.push_back({fmt::format("{}.{}", id, level.position), level.setup, level.title, level.records});
    }
  }
  return variants;
}

/// Past the lessons, and short enough for a race.
std::vector<std::string> quick_levels() {
  constexpr int first = 6;
  constexpr int last = 30;
  std::vector<std::string> ids;
  for (int position = first; position <= last; ++position) ids.push_back(fmt::format("classic.{}", position));
  return ids;
}

LevelFile read_levels(std::string_view file, const ReadOptions& options) {
  const Collection collection = read_collection(file, options);
  require_a_level(collection);
  LevelFile read{levels_of(collection, ""), collection.skipped, collection.encoding};
  for (const CollectedLevel& level : collection.levels) {
    for (const CollectedSolution& solution : level.solutions) read.solutions += solution.fault ? 0U : 1U;
  }
  return read;
}

}  // namespace

Game game() {
  return {.id = "sokoban",
          .rules = 2,
          .measures = {{{"moves", Best::low}, {"pushes", Best::low}}},
          .leaderboards = {"moves", "pushes"},
          .variants = built_in_variants(),
          .start = puzzle::start<Rules>,
          .race = RaceRules{RaceRules::Winner::first_to_solve, 300 * ticks_per_second, 5 * ticks_per_second},
          .quick = quick_levels(),
          .spoilers = true,
          .read_levels = read_levels,
          .public_level = public_level,
          .solution_files = &solution_files()};
}

}  // namespace tickhall::games::sokoban
