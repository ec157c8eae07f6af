// Plays Snake's solo variants with simulated players of several skills, and prints how long they last and what they
// score. The variants are tuned by it.

#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <array>
#include <deque>
#include <exception>
#include <iostream>
#include <numeric>
#include <string>
#include <vector>

#include "games/snake/food.hpp"
#include "games/snake/house_steering.hpp"
#include "games/snake/mazes.hpp"
#include "games/snake/modes.hpp"

namespace tickhall::bench {
namespace {

using namespace games;
using namespace games::snake;

/// Times are in ticks.
struct Skill {
  std::string_view name;
  /// From seeing to pressing. The player foresees the snake's course meanwhile, but not new food.
  int reaction = 0;
  /// A press comes up to so much early or late.
  int unsteadiness = 0;
  /// The least time between two turns.
  int turn_gap = 0;
  /// One press in so many is late by another reaction time.
  std::uint32_t lapse_one_in = 0;
  /// Finds a way round its own body, and does not only dodge it.
  bool plans = false;
};

constexpr std::array skills{Skill{"beginner", 20, 5, 12, 25}, Skill{"regular", 15, 3, 9, 60, true},
                            Skill{"expert", 11, 2, 6, 200, true}};

enum class Boost : std::uint8_t { never, at_food, always };

class SimulatedPlayer {
 public:
  SimulatedPlayer(const Skill& skill, Boost boost, const Seed& seed) : skill_(skill), boost_(boost), random_(seed) {}

  void play(Field& field, int tick) {
    while (!presses_.empty() && presses_.front().lands <= tick) {
      press(field.snake, presses_.front());
      presses_.pop_front();
    }
    if (tick % (body_width / speed_of(field.snake)) == 0 && tick >= next_turn_) decide(foresee(field, tick), tick);
  }

 private:
  /// A turn, or else the boost key.
  struct Press {
    std::optional<Direction> turn;
    bool boost = false;
    int meant = 0;
    int lands = 0;
  };

  static void press(Snake& snake, const Press& pressed) {
    if (pressed.turn) {
      queue_turn(snake, *pressed.turn);
    } else {
      snake.boost = pressed.boost;
    }
  }

  /// The field as the player expects it when a press made now lands.
  [[nodiscard]] Field foresee(Field field, int tick) const {
    auto next = presses_.begin();
    for (int ahead = tick; ahead < tick + skill_.reaction; ++ahead) {
      for (; next != presses_.end() && next->meant <= ahead; ++next) press(field.snake, *next);
      take_turn(field.snake);
      move(field.snake);
      const auto eaten = [&](Point food) { return head_within(field.snake, food, food_reach); };
      field.food.erase(std::ranges::remove_if(field.food, eaten).begin(), field.food.end());
    }
    if (field.food.empty()) field.food.push_back({field.side / 2, field.side / 2});
    return field;
  }

  void decide(Field field, int tick) {
    const Snake& snake = field.snake;
    if (!snake.turns.empty()) return;
    const bool boost = boost_ == Boost::always || (boost_ == Boost::at_food && food_is_lined_up(field, 4));
    if (boost != snake.boost) make({.boost = boost}, tick);

    const Direction wanted = shortest_way(field);
    const Direction to =
        std::ranges::max({wanted, snake.heading, across(snake.heading), opposite(across(snake.heading))}, {},
                         [&](Direction way) { return sure_room(field, way); });
    if (to == snake.heading) return;
    make({.turn = to}, tick);
    next_turn_ = tick + skill_.turn_gap;
  }

  [[nodiscard]] Direction shortest_way(Field field) const {
    // Unlike the house bot, people do not graze walls.
    std::vector<Wall> avoided;
    const int margin = distance_to(field.walls, field.snake.points.front()) < body_width * 3 / 2 ? 0 : body_width;
    for (const auto& [left, top, right, bottom] : field.walls) {
      avoided.push_back({left - margin, top - margin, right + margin, bottom + margin});
    }
    for (std::size_t end = 3; skill_.plans && end < field.snake.points.size(); ++end) {
      avoided.push_back(wall_between(field.snake.points[end - 1], field.snake.points[end]));
    }
    field.walls = avoided;
    return house_heading(field);
  }

  static Direction across(Direction way) { return is_vertical(way) ? Direction::left : Direction::up; }

  /// How far the way is free even if the press is early or late, up to what the next turn needs.
  [[nodiscard]] int sure_room(const Field& field, Direction way) const {
    const Snake& snake = field.snake;
    if (way == opposite(snake.heading)) return -1;
    const int slip = skill_.unsteadiness * speed_of(snake);
    const int enough =
        (way == snake.heading ? 2 * body_width : body_width + (skill_.turn_gap * speed_of(snake))) + slip;
    for (int free = body_width / 2; free < enough; free += body_width / 2) {
      for (const int error : {-slip, 0, slip}) {
        const Point at = moved(moved(snake.points.front(), snake.heading, way == snake.heading ? 0 : error), way, free);
        const bool bites = free >= body_width && overlaps_square(snake, at);
        if (bites || touches_wall(at, field.side) || distance_to(field.walls, at) < body_width / 2) return free;
      }
    }
    return field.side;
  }

  void make(Press pressed, int tick) {
    const auto any_error = [&] { return static_cast<int>(random_.below(std::uint32_t(skill_.unsteadiness) + 1)); };
    pressed.meant = tick + skill_.reaction;
    pressed.lands = pressed.meant + any_error();
    pressed.lands -= any_error();
    if (random_.below(skill_.lapse_one_in) == 0) pressed.lands += skill_.reaction;
    presses_.push_back(pressed);
  }

  Skill skill_;
  Boost boost_;
  Random random_;
  std::deque<Press> presses_;
  int next_turn_ = 0;
};

struct Runs {
  std::vector<int> seconds;
  std::vector<int> scores;
};

int percentile(std::vector<int> values, std::size_t percent) {
  std::ranges::sort(values);
  return values.at(values.size() * percent / 100);
}

int mean(const std::vector<int>& values) {
  return std::reduce(values.begin(), values.end()) / static_cast<int>(values.size());
}

struct Row {
  std::string_view mode;
  /// Null for the house bot.
  const Skill* skill = nullptr;
  Boost boost = Boost::never;
  std::optional<std::size_t> layout;
};

void play_as_house(Field& field, int tick) {
  if (!house_steers_on(tick, speed_of(field.snake))) return;
  const std::optional<std::string> action = house_move(field);
  if (!action) return;
  if (action->find("boost") == std::string::npos) {
    queue_turn(field.snake, house_heading(field));
  } else {
    field.snake.boost = !field.snake.boost;
  }
}

void report(const Row& row, int count) {
  constexpr int longest_run = 600 * ticks_per_second;
  const Mode& mode = *find_mode(row.mode);
  Runs runs;
  for (int run = 0; std::ssize(runs.scores) < count; ++run) {
    const auto seed = [&](std::uint8_t use) { return Seed{std::uint8_t(run), std::uint8_t(run >> 8), use}; };
    Random random(seed(0));
    Field field = opening_field(mode, maze_side, random);
    if (row.layout && field.walls.data() != maze_layouts()[*row.layout].data()) continue;
    SimulatedPlayer player(row.skill != nullptr ? *row.skill : Skill{}, row.boost, seed(1));
    int tick = 0;
    do {
      row.skill != nullptr ? player.play(field, tick) : play_as_house(field, tick);
    } while (!mode.advance(field, random).ending && ++tick < longest_run);
    runs.seconds.push_back((tick + 1) / static_cast<int>(ticks_per_second));
    runs.scores.push_back(static_cast<int>(field.snake.score));
  }
  constexpr std::array boosts{"never", "at food", "always"};
  fmt::print("{:8}{:2}{:10}{:9}{:5}{:5}{:5}{:8}{:6}{:6}{:7}\n", row.mode,
             row.layout ? std::to_string(*row.layout + 1) : "", row.skill != nullptr ? row.skill->name : "house",
             boosts.at(static_cast<std::size_t>(row.boost)), percentile(runs.seconds, 25), percentile(runs.seconds, 50),
             percentile(runs.seconds, 75), percentile(runs.scores, 25), percentile(runs.scores, 50),
             percentile(runs.scores, 75), mean(runs.scores));
}

void report_variant(std::string_view mode, int count) {
  for (const Skill& skill : skills) {
    report({mode, &skill}, count);
    if (mode != "sprint") continue;
    for (const Boost boost : {Boost::at_food, Boost::always}) report({mode, &skill, boost}, count);
  }
  report({mode, nullptr, mode == "sprint" ? Boost::at_food : Boost::never}, count);
}

void report_layouts(int count) {
  for (const Skill& skill : skills) {
    for (std::size_t layout = 0; layout < maze_layouts().size(); ++layout) {
      report({"maze", &skill, Boost::never, layout}, count);
    }
  }
}

}  // namespace
}  // namespace tickhall::bench

int main(int argc, char** argv) try {
  CLI::App app("Plays Snake's solo variants with simulated players.");
  int runs = 100;
  bool layouts = false;
  app.add_option("--runs", runs, "For each row")->check(CLI::Range(1, 10'000))->capture_default_str();
  app.add_flag("--layouts", layouts, "Compares the maze's layouts, and not the variants");
  CLI11_PARSE(app, argc, argv);
  fmt::print("variant   player    boost    seconds: quartiles  score: quartiles   mean\n");
  if (layouts) {
    tickhall::bench::report_layouts(runs);
  } else {
    for (const auto& mode : tickhall::games::snake::all_modes()) tickhall::bench::report_variant(mode.id, runs);
  }
  return 0;
} catch (const std::exception& error) {
  std::cerr << "The benchmark failed: " << error.what() << ".\n";
  return 1;
}
