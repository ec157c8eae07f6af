#include "games/hanoi/rules.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "games/hanoi/tower.hpp"
#include "games/puzzle/puzzle.hpp"
#include "protocol/json.hpp"

namespace tickhall::games::hanoi {
namespace {

using puzzle::Line;
using puzzle::Progress;

constexpr int fewest_scrambled_discs = 3;
constexpr puzzle::PaceLimit fastest_pace{.moves_a_second = 12, .timed = true};

/// By the peg that a move leaves, then the one that it reaches.
constexpr std::string_view letters = "abcdefghi";

char letter_of(Move move) {
  const int index = (move.from * pegs) + move.to;
  return letters.at(static_cast<std::size_t>(index));
}

Move move_of(char letter) {
  const int index = letter - letters.front();
  return {index / pegs, index % pegs};
}

Position opening_position(const StartConditions& conditions) {
  const bool scrambled = conditions.setup.flag("scrambled");
  const std::int64_t discs = conditions.setup.integer("discs", scrambled ? fewest_scrambled_discs : 1, most_discs);
  Random random(conditions.seed);
  return scrambled ? scramble(static_cast<int>(discs), random) : Position(static_cast<std::size_t>(discs));
}

Json discs_by_peg(const Position& position) {
  std::array<std::vector<std::size_t>, pegs> discs;
  for (std::size_t disc = position.size(); disc > 0; --disc) {
    discs.at(static_cast<std::size_t>(position[disc - 1])).push_back(disc);
  }
  return discs;
}

Tick ticks_taken(const Progress& progress) {
  return progress.last_tick - progress.first_tick.value_or(progress.last_tick);
}

class Rules final : public Copyable<Rules, puzzle::Rules> {
 public:
  explicit Rules(const StartConditions& conditions) : start_(opening_position(conditions)), position_(start_) {}

  [[nodiscard]] puzzle::Traits traits() const override {
    return {.restart = puzzle::Restart::for_good, .pace = fastest_pace};
  }

  [[nodiscard]] Line read(Action& action) const override {
    if (action.kind() != "move") action.refuse_kind();
    const Move move{action.integer("from", 0, pegs - 1), action.integer("to", 0, pegs - 1)};
    return is_legal(position_, move) ? Line(1, letter_of(move)) : Line();
  }

  [[nodiscard]] bool allows(puzzle::LineView line) const override {
    Position position = position_;
    for (const char letter : line) {
      if (letters.find(letter) == std::string_view::npos || !is_legal(position, move_of(letter))) return false;
      make(position, move_of(letter));
    }
    return true;
  }

  void play(char letter) override { make(position_, move_of(letter)); }

  void take_back(char letter) override {
    const auto [from, to] = move_of(letter);
    make(position_, {to, from});
  }

  [[nodiscard]] bool finished() const override { return is_solved(position_); }

  [[nodiscard]] puzzle::Search search() const override {
    return [position = position_](const std::stop_token& /*stop*/) {
      puzzle::Advice advice;
      std::ranges::transform(shortest_solution(position), std::back_inserter(advice.line), letter_of);
      return advice;
    };
  }

  [[nodiscard]] Json describe(char letter) const override {
    const auto [from, to] = move_of(letter);
    return {{"from", from}, {"to", to}};
  }

  [[nodiscard]] Json state(const Progress& progress) const override {
    Json state = {{"pegs", discs_by_peg(position_)},
                  {"start", discs_by_peg(start_)},
                  {"moves", progress.effort},
                  {"minimum", moves_for_tower(static_cast<int>(start_.size()))},
                  {"solved", finished()}};
    if (progress.first_tick) state["first_move_at"] = *progress.first_tick;
    if (progress.over) state["ticks"] = ticks_taken(progress);
    return state;
  }

  [[nodiscard]] SeatOutcome outcome(const Progress& progress) const override {
    if (!finished()) return {};
    return {.measures = {{"moves", progress.effort}, {"ticks", ticks_taken(progress)}}};
  }

 private:
  Position start_;
  Position position_;
};

bool too_fast(const Measures& measures) {
  return puzzle::Pace::too_fast(fastest_pace, measures.at("moves"), measures.at("ticks"));
}

std::vector<Variant> variants() {
  std::vector<Variant> all;
  const auto add = [&](std::string_view name, int fewest, bool scrambled) {
    for (int discs = fewest; discs <= most_discs; ++discs) {
      all.push_back(
          {fmt::format("{}-{}", name, discs), fmt::format(R"({{"discs":{},"scrambled":{}}})", discs, scrambled)});
    }
  };
  add("discs", 1, false);
  add("scrambled", fewest_scrambled_discs, true);
  return all;
}

}  // namespace

Game game() {
  return {.id = "hanoi",
          .rules = 2,
          .measures = {{{"moves", Best::low}, {"ticks", Best::low}}},
          .leaderboards = {"moves"},
          .variants = variants(),
          .start = puzzle::start<Rules>,
          .race = RaceRules{RaceRules::Winner::first_to_solve, 300 * ticks_per_second, ticks_per_second * 3 / 2},
          .quick = {"scrambled-5"},
          .daily = Variant{std::string(daily_id), R"({"discs":6,"scrambled":true})"},
          .too_fast = too_fast};
}

}  // namespace tickhall::games::hanoi
