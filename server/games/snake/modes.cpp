#include "games/snake/modes.hpp"

#include <algorithm>
#include <array>

#include "games/snake/food.hpp"
#include "games/snake/mazes.hpp"
#include "protocol/types.hpp"

namespace tickhall::games::snake {
namespace stage {
namespace {

constexpr int points_per_speed = 8 * meal_points;
/// A boosted head then moves by its own width in a tick, and so cannot jump anything.
constexpr int top_speed = body_width - boost_gain;

/// What the stages of one list work on.
struct Step {
  Field* field = nullptr;
  Random* random = nullptr;
  Movement movement;
};

/// The list is fixed when it is compiled, so a stage costs no call.
template <auto... Stages>
Movement in_order(Field& field, Random& random) {
  Step step{&field, &random};
  (Stages(step), ...);
  return step.movement;
}

void add_food(Step& step) {
  const std::vector<Point> places = food_places(*step.field);
  if (!places.empty()) step.field->food.push_back(step.random->pick(places));
}

template <std::size_t Count>
void add_first_food(Step& step) {
  static_assert(Count <= most_food);
  for (std::size_t added = 0; added < Count; ++added) add_food(step);
}

template <int Seconds>
void set_clock(Step& step) {
  step.field->ticks_left = Seconds * static_cast<int>(ticks_per_second);
}

void set_speed_goal(Step& step) {
  step.field->faster_at = points_per_speed;
}

void build_walls(Step& step) {
  const auto layouts = maze_layouts();
  step.field->walls = layouts[step.random->below(static_cast<std::uint32_t>(layouts.size()))];
}

void turn_and_move(Step& step) {
  take_turn(step.field->snake);
  move(step.field->snake);
}

template <int Growth>
void eat(Step& step) {
  Field& field = *step.field;
  const auto eaten =
      std::ranges::find_if(field.food, [&](Point food) { return eat_if_in_reach(field.snake, food, Growth); });
  if (eaten == field.food.end()) return;
  field.food.erase(eaten);
  step.movement.ate = true;
}

void replace_food(Step& step) {
  if (step.movement.ate) add_food(step);
}

void double_boosted_meal(Step& step) {
  if (step.movement.ate && step.field->snake.boost) step.field->snake.score += meal_points;
}

void speed_up(Step& step) {
  Field& field = *step.field;
  if (!field.faster_at || field.snake.score < *field.faster_at) return;
  ++field.snake.speed;
  field.faster_at = field.snake.speed < top_speed ? std::optional(*field.faster_at + points_per_speed) : std::nullopt;
}

void die(Step& step, Ending ending) {
  step.field->snake.alive = false;
  step.movement.ending = ending;
}

void collide(Step& step) {
  const Field& field = *step.field;
  if (hits_wall(field.snake, field.side)) return die(step, Ending::wall);
  if (hits_itself(field.snake)) return die(step, Ending::body);
  if (field.food.empty()) step.movement.ending = Ending::full;
}

void collide_with_walls(Step& step) {
  if (distance_to(step.field->walls, step.field->snake.points.front()) < body_width / 2) die(step, Ending::wall);
}

void run_clock(Step& step) {
  std::optional<int>& left = step.field->ticks_left;
  if (left && --*left == 0 && !step.movement.ending) step.movement.ending = Ending::time;
}

constexpr std::array modes{
    Mode{"classic", in_order<add_first_food<1>>, in_order<turn_and_move, eat<meal_growth>, replace_food, collide>},
    Mode{"sprint", in_order<set_clock<120>, add_first_food<4>>,
         in_order<turn_and_move, eat<10>, double_boosted_meal, replace_food, collide, run_clock>},
    Mode{"rush", in_order<set_speed_goal, add_first_food<1>>,
         in_order<turn_and_move, eat<20>, speed_up, replace_food, collide>},
    Mode{"maze", in_order<build_walls, add_first_food<1>>,
         in_order<turn_and_move, eat<40>, replace_food, collide, collide_with_walls>},
};

}  // namespace
}  // namespace stage

std::span<const Mode> all_modes() {
  return stage::modes;
}

const Mode* find_mode(std::string_view id) {
  const auto* const found = std::ranges::find(stage::modes, id, &Mode::id);
  return found == stage::modes.end() ? nullptr : found;
}

Field opening_field(const Mode& mode, int side, Random& random) {
  const Point head{side / 2, side / 2};
  Field field{.side = side, .snake = {.points = {head, moved(head, Direction::right, opening_length)}}};
  mode.prepare(field, random);
  return field;
}

}  // namespace tickhall::games::snake
