#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <numeric>
#include <random>

#include "games/round.hpp"
#include "games/snake/arena_field.hpp"
#include "unit/support/actions.hpp"
#include "unit/support/refusals.hpp"
#include "unit/support/shared_match.hpp"

namespace tickhall::games::snake {
namespace {

using namespace tests;
using enum Direction;
using testing::ElementsAre;
using Deaths = std::vector<std::optional<Death>>;
constexpr std::nullopt_t lives = std::nullopt;

Snake straight(Point head, Direction heading, int length = 300) {
  return {.points = {head, moved(head, heading, -length)}, .heading = heading};
}

TEST(ArenaField, FindsEveryCollisionBeforeItRemovesAnybody) {
  struct Case {
    const char* name;
    std::vector<Snake> snakes;
    Deaths deaths;
  };
  const Snake east = straight({1000, 1000}, right);
  const std::vector<Case> cases{
      {"heads that only touch", {east, straight({1040, 1000}, left)}, {lives, lives}},
      {"equals head on", {east, straight({1035, 1000}, left)}, {Death::head, Death::head}},
      {"the longer lives", {east, straight({1035, 1000}, left, 305)}, {Death::head, lives}},
      {"from the side too", {east, straight({1000, 1030}, up, 200)}, {lives, Death::head}},
      {"into a body, however short", {east, straight({900, 1030}, up, 900)}, {lives, Death::snake}},
      {"side by side", {east, straight({1000, 1030}, right)}, {lives, lives}},
      {"a tail that has just gone", {east, straight({675, 1030}, up)}, {lives, lives}},
      {"one that dies now still kills",
       {straight({2380, 1000}, right), straight({2200, 1030}, up)},
       {Death::wall, Death::snake}},
      {"the winner of a meeting can lose another",
       {straight({1000, 1000}, right, 400), straight({1035, 1020}, left), straight({1035, 980}, left, 500)},
       {Death::head, Death::head, lives}},
  };
  for (const Case& each : cases) {
    ArenaField field{.side = 2400, .snakes = each.snakes};
    Random random({});
    EXPECT_EQ(advance(field, random).deaths, each.deaths) << each.name;
  }
}

TEST(ArenaField, LeavesFoodWhereTheDeadLayAndLetsOthersThrough) {
  ArenaField field{.side = 2400, .snakes = {straight({2380, 1000}, right), straight({2205, 1200}, up)}};
  Random random({});
  advance(field, random);
  EXPECT_THAT(field.scraps, ElementsAre(Point{2085, 1000}, Point{2205, 1000}, Point{2325, 1000}));
  for (int tick = 0; tick < 60; ++tick) EXPECT_EQ(advance(field, random).deaths, Deaths(2));
  EXPECT_EQ(field.snakes[1].score, 20);
  EXPECT_EQ(field.scraps.size(), 2);
  EXPECT_TRUE(field.food.empty());
}

TEST(ArenaField, GivesADiscToBothWhoReachItAndDrawsOneMore) {
  ArenaField field{2400, {straight({935, 1000}, right), straight({1065, 1000}, left)}, {{1000, 1000}}};
  Random random({});
  advance(field, random);
  EXPECT_EQ(field.snakes[0].score, 20);
  EXPECT_EQ(field.snakes[1].score, 20);
  EXPECT_THAT(field.food, ElementsAre(testing::Ne(Point{1000, 1000})));
}

TEST(ArenaField, PlaysOutTheSameInAnyOrderOfSeats) {
  int meetings = 0;
  EXPECT_TRUE(rc::check([&] {
    const auto seats = *rc::gen::resize(100, rc::gen::inRange<std::size_t>(2, most_seats + 1));
    std::mt19937 whim(*rc::gen::arbitrary<std::uint32_t>());
    Random random(*rc::gen::arbitrary<Seed>());
    ArenaField field = opening_arena(2400, seats, random);
    std::vector<std::size_t> order(seats);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::shuffle(order, whim);
    Random other_random = random;
    ArenaField other = field;
    for (std::size_t seat = 0; seat < seats; ++seat) other.snakes[order[seat]] = field.snakes[seat];

    for (int tick = 0; tick < 400; ++tick) {
      for (std::size_t seat = 0; seat < seats; ++seat) {
        // All make for the middle, with a slip now and then, so that they meet.
        Snake& snake = field.snakes[seat];
        const Point head = snake.points.front();
        const Direction inwards =
            is_vertical(snake.heading) ? (head.x < 1200 ? right : left) : (head.y < 1200 ? down : up);
        if (whim() % 20 == 0) queue_turn(snake, whim() % 5 == 0 ? directions.at(whim() % 4) : inwards);
        if (whim() % 50 == 0) snake.boost = !snake.boost;
        other.snakes[order[seat]].turns = snake.turns;
        other.snakes[order[seat]].boost = snake.boost;
      }
      const Deaths deaths = advance(field, random).deaths;
      const Deaths other_deaths = advance(other, other_random).deaths;
      for (std::size_t seat = 0; seat < seats; ++seat) {
        const bool same = field.snakes[seat] == other.snakes[order[seat]] && deaths[seat] == other_deaths[order[seat]];
        RC_ASSERT(same);
        meetings += deaths[seat] == Death::head || deaths[seat] == Death::snake ? 1 : 0;
      }
      const bool same_food = field.food == other.food && field.scraps == other.scraps;
      RC_ASSERT(same_food);
    }
  }));
  EXPECT_GT(meetings, 50);
}

TEST(Arena, StartsEverySeatAlikeSoThatIdleSnakesAllTie) {
  for (std::size_t seats = 2; seats <= most_seats; ++seats) {
    SharedMatch match("snake", "arena", seats);
    EXPECT_EQ(match.state()["food"].size(), seats);
    match.wait(1000);
    EXPECT_EQ(match.tick(), 180 + 267);
    EXPECT_EQ(match.ranks(), std::vector<std::int64_t>(seats, 1));
    EXPECT_EQ(match.outcome().unranked, Unranked::abandoned);
  }
}

/// Steers seats in squares.
void circle(SharedMatch& match, std::initializer_list<SeatIndex> seats, Tick ticks) {
  for (; ticks > 0 && !match.over(); ticks -= 60) {
    const Json snakes = match.state()["snakes"];
    for (const SeatIndex seat : seats) {
      const std::map<std::string, std::string> clockwise{
          {"right", "down"}, {"down", "left"}, {"left", "up"}, {"up", "right"}};
      match.act(seat, turn(clockwise.at(snakes[seat]["heading"])));
    }
    match.wait(60);
  }
}

TEST(Arena, RanksByWhoLivedLongestAndPutsLeaversLast) {
  SharedMatch match("snake", "arena", 4);
  match.wait(180);
  match.act(3, boost_on(true));
  circle(match, {0, 1}, 120);
  EXPECT_EQ(match.state()["snakes"][3]["death"], "wall");
  EXPECT_TRUE(match.state()["snakes"][3]["points"].empty());
  EXPECT_FALSE(match.act(3, turn("down")));
  EXPECT_FALSE(match.apply_event(3, Event::left)) << "the dead have their place";
  match.apply_event(1, Event::left);
  circle(match, {0}, 600);
  EXPECT_THAT(match.ranks(), ElementsAre(1, 4, 2, 3));
  EXPECT_EQ(match.state()["snakes"][2]["points"].size(), 2) << "the end shows the fatal frame";
  EXPECT_EQ(matches::verify_replay(match.replay()).outcome, match.outcome());
}

TEST(Arena, GoesToTheLongestAfterThreeMinutes) {
  for (std::uint8_t seed = 0; seed < 100; ++seed) {
    SharedMatch match("snake", "arena", 2, 0, seed);
    match.wait(180);
    circle(match, {0, 1}, 20'000);
    ASSERT_EQ(match.tick(), 180 + (180 * 60));
    const Json snakes = match.state()["snakes"];
    if (snakes[0]["length"] >= snakes[1]["length"]) continue;
    EXPECT_THAT(match.ranks(), ElementsAre(2, 1));
    return;
  }
  FAIL() << "No seed feeds the second snake.";
}

TEST(Arena, LetsADroppedSnakeGoStraightOnAndHasNoPause) {
  SharedMatch match("snake", "arena", 2);
  EXPECT_EQ(refusal_of([&] { match.act(0, pause_on(true)); }), "bad_action: An arena cannot be paused.");
  match.act(0, boost_on(true));
  match.wait(190);
  match.apply_event(0, Event::dropped);
  match.wait(10);
  EXPECT_EQ(match.state()["snakes"][0]["points"][0].dump(), "[1250,600]");
  EXPECT_EQ(match.state()["snakes"][0]["away"], true);
  match.apply_event(0, Event::returned);
  EXPECT_FALSE(match.state()["snakes"][0].contains("away"));
}

TEST(Arena, WaitsForItsPlayersAfterARestartAndKeepsItsTime) {
  SharedMatch match("snake", "arena", 2);
  match.wait(200);
  const Json points = match.state()["snakes"][0]["points"];
  match.apply_event(0, Event::restarted);
  match.apply_event(0, Event::returned);
  match.wait(300);
  EXPECT_EQ(match.state()["phase"], "paused");
  match.apply_event(1, Event::returned);
  match.wait(181);
  EXPECT_EQ(match.state()["phase"], "running");
  EXPECT_EQ(match.state()["snakes"][0]["points"], points);
  EXPECT_EQ(match.state()["ends_at"].get<Tick>() - match.tick(), (180 * 60) - 20);

  match.apply_event(0, Event::restarted);
  match.wait(Round::longest_pause + 1);
  EXPECT_TRUE(match.over());
  EXPECT_EQ(match.outcome().unranked, Unranked::abandoned) << "nobody had steered";
}

TEST(Arena, IsPlayedOnceTwoSnakesHaveBeenSteeredAndHaveMoved) {
  for (const Tick waited : {0, 200}) {
    SharedMatch match("snake", "arena", 2);
    for (const SeatIndex seat : {0U, 1U}) match.act(seat, turn("up"));
    match.wait(waited);
    match.apply_event(0, Event::left);
    EXPECT_EQ(match.outcome().unranked.has_value(), waited == 0);
  }
}

TEST(Arena, HasHouseBotsThatEatAndPlayOnlyWhileAPersonLives) {
  SharedMatch match("snake", "arena", 1, 2);
  match.wait(180);
  circle(match, {0}, 600);
  ASSERT_FALSE(match.over()) << "the bots have run into each other";
  match.apply_event(0, Event::left);
  ASSERT_TRUE(match.over());
  EXPECT_GT(match.outcome().seats[1].measures.at("score") + match.outcome().seats[2].measures.at("score"), 80);

  std::string replay = match.replay();
  EXPECT_EQ(matches::verify_replay(replay).outcome, match.outcome());
  Json forged = Json::parse(replay);
  forged["seats"][0]["rank"] = 1;
  EXPECT_THAT(refusal_of([&] { matches::verify_replay(dump(forged)); }), testing::HasSubstr("Seat 0 states place 1"));
}

TEST(Arena, OfTwoWhoLeaveDuringTheCountdownTheFirstComesLast) {
  tests::SharedMatch match("snake", "arena", 3);
  match.apply_event(0, Event::left);
  match.wait(10);
  match.apply_event(1, Event::left);
  EXPECT_EQ(match.ranks(), (std::vector<std::int64_t>{3, 2, 1}));
}

}  // namespace
}  // namespace tickhall::games::snake
