#include <gtest/gtest.h>

#include <algorithm>

#include "games/snake/modes.hpp"
#include "unit/support/actions.hpp"
#include "unit/support/refusals.hpp"
#include "unit/support/solo_match.hpp"

namespace tickhall::games::snake {
namespace {

using namespace tests;
using enum Direction;

const Mode& classic = all_modes().front();

struct Case {
  std::string name;
  Snake before;
  int ticks = 1;
  Snake after;
  std::optional<Ending> ending;
  Point food{1140, 1140};
};

std::vector<Case> movement_cases() {
  const std::vector<Point> straight{{600, 600}, {900, 600}};
  return {
      {"moves 5 a tick", {straight}, 2, {{{590, 600}, {890, 600}}}},
      {"moves 15 boosting",
       {.points = straight, .boost = true},
       1,
       {.points = {{585, 600}, {885, 600}}, .boost = true}},
      {"turns before it moves", {straight, left, {up}}, 1, {{{600, 595}, {600, 600}, {895, 600}}, up}},
      {"holds a second turn for 30 units",
       {straight, left, {up, right}},
       6,
       {{{600, 570}, {600, 600}, {870, 600}}, up, {right}}},
      {"survives a tight U-turn",
       {straight, left, {up, right}},
       16,
       {{{650, 570}, {600, 570}, {600, 600}, {820, 600}}, right}},
      {"takes its tail round a corner",
       {.points = {{600, 300}, {600, 600}, {605, 600}}, .heading = up, .boost = true},
       1,
       {.points = {{600, 285}, {600, 590}}, .heading = up, .boost = true}},
      {"grows by a part of a step",
       {.points = straight, .grow = 10, .boost = true},
       1,
       {.points = {{585, 600}, {895, 600}}, .boost = true}},
      {"eats at 60", {straight}, 1, {.points = {{595, 600}, {895, 600}}, .grow = 60, .score = 20}, {}, {559, 648}},
      {"does not eat past 60", {straight}, 1, {{{595, 600}, {895, 600}}}, {}, {558, 648}},
  };
}

std::vector<Case> collision_cases() {
  const auto dead = [](std::vector<Point> points, Direction heading) {
    return Snake{.points = std::move(points), .heading = heading, .alive = false};
  };
  return {
      {"lives 20 from a wall", {{{25, 600}, {325, 600}}}, 1, {{{20, 600}, {320, 600}}}},
      {"left wall", {{{20, 600}, {320, 600}}}, 1, dead({{15, 600}, {315, 600}}, left), Ending::wall},
      {"right wall", {{{1180, 600}, {880, 600}}, right}, 1, dead({{1185, 600}, {885, 600}}, right), Ending::wall},
      {"top wall", {{{600, 20}, {600, 320}}, up}, 1, dead({{600, 15}, {600, 315}}, up), Ending::wall},
      {"bottom wall", {{{600, 1180}, {600, 880}}, down}, 1, dead({{600, 1185}, {600, 885}}, down), Ending::wall},
      {"touches its body safely",
       {{{660, 565}, {660, 500}, {600, 500}, {600, 600}, {900, 600}}, down},
       1,
       {{{660, 570}, {660, 500}, {600, 500}, {600, 600}, {895, 600}}, down}},
      {"overlaps its body",
       {{{660, 570}, {660, 500}, {600, 500}, {600, 600}, {900, 600}}, down},
       1,
       dead({{660, 575}, {660, 500}, {600, 500}, {600, 600}, {895, 600}}, down),
       Ending::body},
      {"passes where its tail has just left",
       {{{660, 570}, {660, 500}, {600, 500}, {600, 600}, {635, 600}}, down},
       1,
       {{{660, 575}, {660, 500}, {600, 500}, {600, 600}, {630, 600}}, down}},
      {"counts food eaten on the fatal tick",
       {{{20, 600}, {320, 600}}},
       1,
       {.points = {{15, 600}, {315, 600}}, .grow = 60, .alive = false, .score = 20},
       Ending::wall,
       {60, 600}},
  };
}

void check(const std::vector<Case>& cases) {
  for (const Case& each : cases) {
    SCOPED_TRACE(each.name);
    Field field{1200, each.before, {each.food}};
    Random random(Seed{});
    Movement last;
    for (int tick = 0; tick < each.ticks; ++tick) last = classic.advance(field, random);
    EXPECT_EQ(field.snake, each.after);
    EXPECT_EQ(last.ending, each.ending);
  }
}

TEST(Snake, MovesAndEats) {
  check(movement_cases());
}

TEST(Snake, Collides) {
  check(collision_cases());
}

TEST(Snake, ChecksEachTurnAgainstTheLastQueued) {
  Snake snake{{{600, 600}, {900, 600}}};
  for (const Direction to : {left, right, up, up, down, right, down, left}) queue_turn(snake, to);
  EXPECT_EQ(snake.turns, (std::vector{up, right, down}));
}

TEST(Snake, PutsFoodOnTheLatticeClearOfWallsBodyAndHead) {
  const std::vector<Point> places = food_places({1200, {{{600, 600}, {900, 600}}}});
  const std::vector<std::pair<Point, bool>> cases{
      {{60, 60}, true},   {{1140, 1140}, true}, {{30, 60}, false},  {{60, 1170}, false}, {{540, 600}, false},
      {{540, 570}, true}, {{750, 630}, false},  {{750, 660}, true}, {{930, 600}, false}, {{960, 600}, true}};
  for (const auto& [place, allowed] : cases) {
    EXPECT_EQ(std::ranges::count(places, place), allowed ? 1 : 0) << place.x << ", " << place.y;
  }
}

TEST(Snake, WinsWhenNoPlaceIsLeftForFood) {
  Field field{150, {{{80, 75}, {130, 75}}}, {{60, 60}}};
  Random random(Seed{});
  EXPECT_EQ(classic.advance(field, random).ending, Ending::full);
  EXPECT_TRUE(field.snake.alive);
}

Json snake_of(const SoloMatch& match) {
  return match.state()["snakes"][0];
}

TEST(SnakeMatch, StartsAfterThreeSecondsAndQueuesTurnsMeanwhile) {
  SoloMatch match("snake", "classic");
  EXPECT_TRUE(match.act(turn("up")));
  EXPECT_EQ(match.wait(179), Change::none);
  EXPECT_EQ(match.state()["phase"], "countdown");
  EXPECT_EQ(match.wait(1), Change::news);
  EXPECT_EQ(snake_of(match)["points"].dump(), "[[600,600],[900,600]]");
  match.wait(1);
  EXPECT_EQ(snake_of(match)["points"].dump(), "[[600,595],[600,600],[895,600]]");
}

TEST(SnakeMatch, IgnoresSteeringWhilePausedAndResumesWithACountdown) {
  SoloMatch match("snake", "classic");
  match.act(boost_on(true));
  match.wait(181);
  match.act(pause_on(true));
  EXPECT_FALSE(match.act(turn("up")));
  EXPECT_FALSE(match.act(boost_on(true)));
  EXPECT_EQ(match.timeline().next_wake(), std::nullopt);
  match.wait(1000);
  match.act(pause_on(false));
  EXPECT_EQ(match.state()["starts_at"], 1182 + 180);
  match.wait(182);
  EXPECT_EQ(snake_of(match)["points"].dump(), "[[580,600],[880,600]]");
}

TEST(SnakeMatch, IsUnrankedByTheFourthPauseButNotByRestarts) {
  SoloMatch match("snake", "classic");
  match.act(turn("up"));
  for (int pause = 0; pause < 3; ++pause) {
    match.act(pause_on(true));
    EXPECT_FALSE(match.act(pause_on(true)));
    EXPECT_FALSE(match.apply_event(Event::dropped));
    match.act(pause_on(false));
    EXPECT_TRUE(match.apply_event(Event::restarted));
    match.act(pause_on(false));
  }
  EXPECT_EQ(match.outcome().unranked, std::nullopt);
  match.apply_event(Event::dropped);
  EXPECT_EQ(match.outcome().unranked, Unranked::pauses);
}

TEST(SnakeMatch, CountsTicksOfMovementUpToTheLastFood) {
  // The first seed whose only meal lies straight ahead.
  for (std::uint8_t seed = 0; seed < 255; ++seed) {
    SoloMatch match("snake", "classic", seed);
    const Json food = match.state()["food"][0];
    if (food[1] != 600 || food[0] > 500) continue;
    match.wait(185);
    match.act(pause_on(true));
    match.wait(500);
    match.act(pause_on(false));
    match.wait(1000);
    if (match.measures().at("score") != 20) continue;
    EXPECT_EQ(match.state()["ending"], "wall");
    EXPECT_EQ(match.measures().at("ticks"), (600 - 60 - food[0].get<int>()) / 5);
    return;
  }
  FAIL() << "No seed puts food straight ahead.";
}

TEST(SnakeMatch, NamesWhatIsWrongWithAnAction) {
  SoloMatch match("snake", "classic");
  const Json before = match.state();
  const std::vector<std::pair<Json, std::string>> cases{
      {turn("north"), R"(bad_action: "to" must be up, down, left or right.)"},
      {{{"kind", "boost"}, {"on", 1}}, R"(bad_action: "on" must be true or false.)"},
      {{{"kind", "score"}}, R"(bad_action: This game has no action "score".)"},
      {Json::object(), R"(bad_action: "kind" is missing.)"}};
  for (const auto& each : cases) EXPECT_EQ(refusal_of([&] { match.act(each.first); }), each.second);
  EXPECT_EQ(match.state(), before);
}

}  // namespace
}  // namespace tickhall::games::snake
