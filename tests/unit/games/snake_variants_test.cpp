#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "games/snake/food.hpp"
#include "games/snake/mazes.hpp"
#include "games/snake/modes.hpp"
#include "games/snake/routes.hpp"
#include "unit/support/actions.hpp"
#include "unit/support/refusals.hpp"
#include "unit/support/solo_match.hpp"

namespace tickhall::games::snake {
namespace {

using namespace tests;

/// What one tick leaves.
struct AfterTick {
  int head_x = 0;
  std::int64_t score = 0;
  int grow = 0;
  int speed = normal_speed;
  std::optional<Ending> ending;

  bool operator==(const AfterTick&) const = default;
};

struct TickCase {
  std::string name;
  Field before;
  AfterTick after;
};

constexpr Point near_food{540, 600};
constexpr Point far_food{1140, 1140};

/// It heads left.
Snake snake_at(int x, bool boost = false, std::int64_t score = 0, int speed = normal_speed) {
  return {.points = {{x, 600}, {x + 300, 600}}, .boost = boost, .score = score, .speed = speed};
}

void check_ticks(std::string_view mode, std::vector<TickCase> cases) {
  for (auto& [name, field, after] : cases) {
    Random random(Seed{});
    const std::size_t food = field.food.size();
    const Movement movement = find_mode(mode)->advance(field, random);
    const Snake& snake = field.snake;
    EXPECT_EQ((AfterTick{snake.points[0].x, snake.score, snake.grow, snake.speed, movement.ending}), after) << name;
    EXPECT_EQ(snake.alive, movement.ending != Ending::wall) << name;
    EXPECT_EQ(field.food.size(), food) << name;
  }
}

TEST(SnakeSprint, DoublesBoostedMealsUntilTheClockEnds) {
  const auto sprint = [](Snake snake, Point food, int ticks_left) {
    return Field{
        .side = 1200, .snake = std::move(snake), .food = {{60, 60}, food, {600, 60}}, .ticks_left = ticks_left};
  };
  check_ticks("sprint",
              {{"a plain meal", sprint(snake_at(600), near_food, 9), {595, 20, 10}},
               {"a boosted meal", sprint(snake_at(600, true), near_food, 9), {585, 40, 10}},
               {"boost alone gives nothing", sprint(snake_at(600, true), far_food, 9), {585}},
               {"the last tick but one", sprint(snake_at(600), far_food, 2), {595}},
               {"a meal on the last tick counts", sprint(snake_at(600), near_food, 1), {595, 20, 10, 5, Ending::time}},
               {"a crash on the last tick is one", sprint(snake_at(20), far_food, 1), {15, 0, 0, 5, Ending::wall}}});
}

TEST(SnakeSprint, HasFourFoodsThatNoHeadReachesTogether) {
  for (std::uint8_t seed = 0; seed < 50; ++seed) {
    Random random(Seed{seed});
    const Field field = opening_field(*find_mode("sprint"), 1200, random);
    ASSERT_EQ(field.food.size(), 4U);
    for (const Point food : field.food) {
      const auto near = [&](Point other) { return head_within({{food}}, other, 2 * food_reach); };
      EXPECT_EQ(std::ranges::count_if(field.food, near), 1);
    }
  }
}

TEST(SnakeSprint, CountsOnlyTicksOfMovement) {
  SoloMatch match("snake", "sprint");
  match.wait(180);
  EXPECT_EQ(match.state()["ticks_left"], 7200);
  match.wait(10);
  match.act(pause_on(true));
  match.wait(9000);
  match.act(pause_on(false));
  match.wait(181);
  EXPECT_EQ(match.state()["phase"], "running");
  EXPECT_EQ(match.state()["ticks_left"], 7190);
}

TEST(SnakeRush, SpeedsUpAtEveryEighthMeal) {
  const auto rush = [](Snake snake, Point food, std::optional<int> faster_at) {
    return Field{.side = 1200, .snake = std::move(snake), .food = {food}, .faster_at = faster_at};
  };
  check_ticks("rush",
              {{"the seventh meal", rush(snake_at(600, false, 120), near_food, 160), {595, 140, 20}},
               {"the eighth meal", rush(snake_at(600, false, 140), near_food, 160), {595, 160, 20, 6}},
               {"moves at its speed", rush(snake_at(600, false, 320, 7), far_food, 480), {593, 320, 0, 7}},
               {"boost adds 10", rush(snake_at(600, true, 320, 7), far_food, 480), {583, 320, 0, 7}},
               {"the top speed", rush(snake_at(600, false, 2540, 20), near_food, {}), {580, 2560, 20, 20}},
               {"overshoots a wall", rush(snake_at(16, true, 0, 20), far_food, {}), {-14, 0, 0, 20, Ending::wall}}});

  for (const auto& [speed, next] : {std::pair{18, std::optional(2400)}, std::pair{19, std::optional<int>()}}) {
    const int goal = (speed - 4) * 160;
    Field field = rush(snake_at(600, false, goal - 20, speed), near_food, goal);
    Random random(Seed{});
    find_mode("rush")->advance(field, random);
    EXPECT_EQ(field.faster_at, next);
  }
}

TEST(SnakeMaze, KillsAHeadThatOverlapsAWall) {
  const std::vector<Wall> ahead{{270, 500, 300, 700}};
  const std::vector<Wall> beside{{100, 615, 900, 645}};
  const std::vector<Wall> grazed{{270, 614, 300, 700}};
  const auto maze = [](Snake snake, std::span<const Wall> walls) {
    return Field{.side = 1200, .snake = std::move(snake), .food = {far_food}, .walls = walls};
  };
  check_ticks("maze",
              {{"a meal", {.side = 1200, .snake = snake_at(600), .food = {near_food}, .walls = ahead}, {595, 20, 40}},
               {"touches one", maze(snake_at(320), ahead), {315}},
               {"overlaps one", maze(snake_at(315), ahead), {310, 0, 0, 5, Ending::wall}},
               {"boosts into one", maze(snake_at(315, true), ahead), {300, 0, 0, 5, Ending::wall}},
               {"runs along one", maze(snake_at(600), beside), {595}},
               {"clips a corner", maze(snake_at(315), grazed), {310, 0, 0, 5, Ending::wall}}});
}

TEST(SnakeMaze, HasAWideWayToEveryFoodAndLayoutsThatTakeAsLong) {
  std::vector<std::int64_t> mean_trips;
  for (const std::vector<Wall>& walls : maze_layouts()) {
    for (int x = 0; x <= maze_side; x += 5) ASSERT_GE(distance_to(walls, {x, 600}), food_margin) << "the opening row";
    // Room to turn round in, and not only to squeeze through.
    std::vector<Wall> widened;
    widened.reserve(walls.size());
    for (const auto& [left, top, right, bottom] : walls)
      widened.push_back({left - 30, top - 30, right + 30, bottom + 30});
    const std::vector<Point> places = food_places({.side = maze_side, .snake = snake_at(-900), .walls = walls});
    const Routes from_start(maze_side, widened, std::vector<Point>{{600, 600}});
    for (const Point place : places) ASSERT_LT(from_start.distance_from(place), Routes::unreachable);

    std::int64_t length = 0;
    std::int64_t trips = 0;
    for (std::size_t from = 0; from < places.size(); from += 7) {
      const Routes routes(maze_side, walls, std::span(places).subspan(from, 1));
      for (const Point place : places) length += routes.distance_from(place);
      trips += std::ssize(places);
    }
    mean_trips.push_back(length / trips);
  }
  const auto [shortest, longest] = std::ranges::minmax(mean_trips);
  EXPECT_LT(longest * 100, shortest * 105) << testing::PrintToString(mean_trips);
}

TEST(SnakeMaze, DrawsEachLayoutByTheSeed) {
  std::set<std::string> seen;
  for (std::uint8_t seed = 0; seed < 30; ++seed) seen.insert(SoloMatch("snake", "maze", seed).state()["walls"].dump());
  EXPECT_EQ(seen.size(), 4U);
}

TEST(SnakeVariants, BringNoNewsInTheTicksThatTheyCallCalm) {
  std::set<Ending> endings;
  for (const Mode& mode : all_modes()) {
    int longest_calm = 0;
    for (std::uint8_t seed = 0; seed < 200; ++seed) {
      Random random(Seed{seed});
      Field field = opening_field(mode, 1200, random);
      field.snake.grow = 1500;
      if (field.ticks_left) field.ticks_left = 1 + seed;
      if (field.faster_at) field.snake.speed += seed % 15;
      Movement movement;
      for (int calm = 0; !movement.ending; --calm) {
        if (random.below(12) == 0) {
          random.below(6) == 0 ? field.snake.boost = !field.snake.boost
                               : queue_turn(field.snake, random.pick(directions));
          calm = 0;
        }
        calm = std::max(calm, calm_ticks(field));
        longest_calm = std::max(longest_calm, calm);
        movement = mode.advance(field, random);
        ASSERT_FALSE(calm > 0 && (movement.ate || movement.ending)) << mode.id << ", seed " << int{seed};
      }
      endings.insert(*movement.ending);
    }
    EXPECT_GT(longest_calm, 15) << mode.id;
  }
  EXPECT_EQ(endings, (std::set{Ending::wall, Ending::body, Ending::time}));
}

TEST(SnakeVariants, EndAlikeWhetherCalmTicksPassSinglyOrTogether) {
  for (const char* variant : {"classic", "sprint", "rush", "maze"}) {
    for (std::uint8_t seed = 0; seed < 6; ++seed) {
      SoloMatch singly("snake", variant, seed);
      SoloMatch together("snake", variant, seed);
      const matches::Timeline& timeline = singly.timeline();
      const auto catch_up = [&] {
        together.wait(timeline.tick() - together.timeline().tick());
        return together.state() == singly.state() && together.timeline().outcome() == timeline.outcome();
      };
      while (!singly.over()) {
        // In the end nobody steers, so that it runs into something.
        const auto action =
            timeline.tick() < 3000 ? timeline.simulation().house_action(timeline.tick(), 0) : std::nullopt;
        if (action) {
          ASSERT_TRUE(catch_up()) << variant << ", seed " << int{seed} << ", tick " << timeline.tick();
          singly.act(Json::parse(*action));
          together.act(Json::parse(*action));
        }
        singly.wait(1);
      }
      EXPECT_TRUE(catch_up()) << variant << ", seed " << int{seed};
    }
  }
}

TEST(SnakeVariants, ArePlayedDecentlyByAHouseBotWhoseRunsVerify) {
  for (const auto& [variant, least] : {std::pair{"sprint", 2000}, {"rush", 800}, {"maze", 400}}) {
    SoloMatch match("snake", variant);
    while (!match.over()) {
      const auto action = match.timeline().simulation().house_action(match.timeline().tick(), 0);
      if (action) match.act(Json::parse(*action));
      match.wait(1);
    }
    EXPECT_GE(match.measures().at("score"), least) << variant;
    EXPECT_EQ(refusal_of([&] { matches::verify_replay(match.replay()); }), "accepted") << variant;
  }
}

TEST(SnakeVariants, RefuseASetupThatNoneHas) {
  const auto start = [](std::string_view setup) {
    return refusal_of([&] { game_of("snake").start({2, Fields::parse(setup)}); });
  };
  EXPECT_THAT(start(R"({"field":1200,"mode":"stroll"})"), testing::StartsWith("unknown_variant"));
  EXPECT_THAT(start(R"({"field":900,"mode":"maze"})"), testing::HasSubstr("field"));
}

}  // namespace
}  // namespace tickhall::games::snake
