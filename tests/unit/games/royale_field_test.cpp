#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <map>
#include <numeric>
#include <random>
#include <set>

#include "games/snake/royale/field.hpp"
#include "games/snake/royale/walls.hpp"

namespace tickhall::games::snake::royale {
namespace {

using enum Direction;
using testing::ElementsAre;

constexpr int test_side = 2400;
constexpr Box whole_field{0, 0, test_side, test_side};

Snake lying(Point head, Direction heading, int length = 300) {
  return {.points = {head, moved(head, heading, -length)}, .heading = heading};
}

std::vector<Point> food_of(const Field& field) {
  std::vector<Point> food;
  field.food().for_each_in(widened(whole_field, 100'000), [&](Point disc) { food.push_back(disc); });
  std::ranges::sort(food, {}, [](Point disc) { return std::pair(disc.y, disc.x); });
  return food;
}

/// So many in so small a field that they soon meet.
Field crowded_field(std::size_t seats, Random& random) {
  Field field(test_side, opening_snakes(test_side, seats, random));
  field.top_up_food(3 * seats, whole_field, random);
  return field;
}

void steer_anyhow(Field& field, std::mt19937& whim) {
  for (Snake& snake : field.snakes()) {
    if (whim() % 8 == 0) queue_turn(snake, directions.at(whim() % 4));
    if (whim() % 50 == 0) snake.boost = !snake.boost;
  }
}

TEST(RoyaleField, FindsWhoDiesAndOnWhom) {
  struct Case {
    const char* name;
    std::vector<Snake> snakes;
    std::vector<Crash> crashes;
  };
  const Box walls{500, 400, 2000, 1900};
  const Snake east = lying({1020, 1020}, right);  // It crosses into another cell of the index.
  const Snake looped{.points = {{1000, 1030}, {1000, 1100}, {1100, 1100}, {1100, 1000}, {900, 1000}}, .heading = up};
  const std::vector<Case> cases{
      {"just clear of a wall", {lying({1979, 1000}, right), lying({1000, 421}, up)}, {}},
      {"at a wall that has moved in", {lying({1980, 1000}, right), lying({1000, 420}, up)}, {{0}, {1}}},
      {"beside a wall", {lying({515, 1000}, up)}, {{0}}},
      {"a tail outside the walls", {lying({600, 1000}, right)}, {}},
      {"its own body", {looped}, {{0, Death::body}}},
      {"heads that only touch", {east, lying({1060, 1020}, left)}, {}},
      {"equals head on", {east, lying({1055, 1020}, left)}, {{0, Death::head, 1}, {1, Death::head, 0}}},
      {"the longer lives", {east, lying({1055, 1020}, left, 305)}, {{0, Death::head, 1}}},
      {"into a body", {east, lying({900, 1050}, up, 800)}, {{1, Death::snake, 0}}},
      {"one that dies now still kills",
       {lying({1980, 1000}, right), lying({1800, 1030}, up)},
       {{0}, {1, Death::snake, 0}}},
      {"the longer of two is the killer",
       {east, lying({1055, 1040}, left, 400), lying({1055, 1000}, left, 500)},
       {{0, Death::head, 2}}},
  };
  for (const Case& each : cases) EXPECT_EQ(Field(test_side, each.snakes).advance(walls), each.crashes) << each.name;
}

TEST(RoyaleField, GivesADiscToBothWhoReachIt) {
  Field field(test_side, {lying({959, 1000}, right), lying({1089, 1000}, left)});
  field.food().add({1024, 1000});
  field.advance(whole_field);
  for (const Snake& snake : field.snakes()) EXPECT_EQ(std::pair(snake.score, snake.grow), std::pair(20L, 60));
  EXPECT_EQ(field.food().size(), 0);
}

TEST(RoyaleField, KeepsFoodOnlyWhereItCanBeEaten) {
  Field field(test_side, {lying({1000, 1000}, right, 420)});
  field.remove(0, {600, 0, test_side, test_side});
  EXPECT_THAT(food_of(field), ElementsAre(Point{700, 1000}, Point{820, 1000}, Point{940, 1000}));
  const Box walls{800, 800, 1400, 1400};
  field.clear_food_outside(walls);
  EXPECT_THAT(food_of(field), ElementsAre(Point{940, 1000}));
  Random random({});
  field.top_up_food(20, walls, random);
  EXPECT_EQ(food_of(field).size(), 20);
  for (const Point disc : food_of(field)) EXPECT_LE(distance_outside(walls, disc), -60);
  field.top_up_food(30, box_around({1000, 1000}, 50), random);
  EXPECT_EQ(field.food().size(), 20);
}

TEST(RoyaleField, StartsSnakesSoThatNoneMeetsAnotherUnlessSteered) {
  for (const std::size_t seats : {2U, 3U, 5U, 10U, 17U, 40U, 101U, 1000U}) {
    Random random({});
    const int side = Walls(seats, random).side();
    Field field(side, opening_snakes(side, seats, random));
    const int ticks = std::min((side / 2) - 20, 3000) / normal_speed;
    for (int tick = 0; tick < ticks; ++tick) ASSERT_TRUE(field.advance({0, 0, side, side}).empty()) << seats;
  }
}

TEST(RoyaleWalls, AreSizedToTheSeatsAndMeetWithinFiveMinutes) {
  for (const auto& [seats, side] : {std::pair(2U, 2400), {8U, 2400}, {40U, 5400}, {1000U, 26'900}}) {
    Random random({});
    EXPECT_EQ(Walls(seats, random).side(), side);
  }
  Random random({});
  for (std::size_t seats = 2; seats <= most_seats_if_large; seats += 1 + (seats / 10)) {
    const Walls walls(seats, random);
    EXPECT_LE(walls.time_limit(), 290 * ticks_per_second);
    Box before{0, 0, walls.side(), walls.side()};
    EXPECT_EQ(walls.at(15 * ticks_per_second), before);
    for (Tick tick = 1; tick <= walls.time_limit(); ++tick) {
      const Box now = walls.at(tick);
      const auto [least, most] = std::minmax(
          {now.left - before.left, now.top - before.top, before.right - now.right, before.bottom - now.bottom});
      ASSERT_TRUE(least >= 0 && most < normal_speed) << "they only close in, and any snake is faster";
      before = now;
    }
    EXPECT_EQ(before, box_around({before.left, before.top}, 0));
  }
}

TEST(RoyaleIndex, FindsOnceEachStraightAndDiscThatASearchOfAllFinds) {
  EXPECT_TRUE(rc::check([] {
    std::mt19937 whim(*rc::gen::arbitrary<std::uint32_t>());
    Random random(*rc::gen::arbitrary<Seed>());
    Field field = crowded_field(16, random);
    for (int tick = 0; tick < 40; ++tick) {
      steer_anyhow(field, whim);
      field.advance(whole_field);
    }
    const auto anywhere = [&] { return static_cast<int>(whim() % (test_side + 1200)) - 600; };
    for (int query = 0; query < 20; ++query) {
      const Box box = box_between({anywhere(), anywhere()}, {anywhere(), anywhere()});
      std::multiset<std::pair<std::size_t, std::size_t>> found;
      std::multiset<std::pair<std::size_t, std::size_t>> all;
      field.for_each_straight_in(box, [&](const Straight& straight) { found.emplace(straight.seat, straight.number); });
      for (SeatIndex seat = 0; seat < field.snakes().size(); ++seat) {
        const Snake& snake = field.snakes()[seat];
        for (std::size_t end = 1; snake.alive && end < snake.points.size(); ++end) {
          if (overlap(box_between(snake.points[end - 1], snake.points[end]), box)) all.emplace(seat, end - 1);
        }
      }
      RC_ASSERT(found == all);
      std::ptrdiff_t discs = 0;
      field.food().for_each_in(box, [&](Point /*disc*/) { ++discs; });
      RC_ASSERT(discs == std::ranges::count_if(food_of(field), [&](Point disc) { return contains(box, disc); }));
    }
  }));
}

TEST(RoyaleField, EatsAndCollidesAsTheArenaDoesByCheckingEveryPair) {
  std::map<Death, int> deaths;
  EXPECT_TRUE(rc::check([&] {
    std::mt19937 whim(*rc::gen::arbitrary<std::uint32_t>());
    Random random(*rc::gen::arbitrary<Seed>());
    Field field = crowded_field(16, random);
    for (int tick = 0; tick < 80; ++tick) {
      steer_anyhow(field, whim);
      ArenaField arena{
          .side = test_side, .snakes = {field.snakes().begin(), field.snakes().end()}, .scraps = food_of(field)};
      std::vector<std::optional<Death>> found(arena.snakes.size());
      for (const Crash& crash : field.advance(whole_field)) {
        found[crash.seat] = crash.death;
        ++deaths[crash.death];
      }
      const bool same = found == advance(arena, random).deaths && std::ranges::equal(arena.snakes, field.snakes());
      RC_ASSERT(same);
    }
  }));
  for (const Death death : {Death::wall, Death::body, Death::snake, Death::head}) EXPECT_GT(deaths[death], 10);
}

TEST(RoyaleField, PlaysOutTheSameInAnyOrderOfSeats) {
  int kills = 0;
  EXPECT_TRUE(rc::check([&] {
    const auto seats = *rc::gen::resize(100, rc::gen::inRange<std::size_t>(2, 25));
    std::mt19937 whim(*rc::gen::arbitrary<std::uint32_t>());
    Random random(*rc::gen::arbitrary<Seed>());
    std::vector<SeatIndex> order(seats);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::shuffle(order, whim);
    const std::vector<Snake> snakes = opening_snakes(test_side, seats, random);
    std::vector<Snake> shuffled(seats);
    for (SeatIndex seat = 0; seat < seats; ++seat) shuffled[order[seat]] = snakes[seat];
    Field field(test_side, snakes);
    Field other(test_side, shuffled);
    Random other_random = random;

    for (int tick = 0; tick < 100; ++tick) {
      const Box walls = widened(whole_field, -2 * tick);
      steer_anyhow(field, whim);
      for (SeatIndex seat = 0; seat < seats; ++seat) {
        other.snakes()[order[seat]].turns = field.snakes()[seat].turns;
        other.snakes()[order[seat]].boost = field.snakes()[seat].boost;
      }
      field.top_up_food(seats, walls, random);
      other.top_up_food(seats, walls, other_random);
      std::vector<Crash> crashes = field.advance(walls);
      for (Crash& crash : crashes) {
        crash.seat = order[crash.seat];
        if (crash.killer) crash.killer = order[*crash.killer];
        kills += crash.killer ? 1 : 0;
      }
      bool same = std::ranges::is_permutation(crashes, other.advance(walls)) && food_of(field) == food_of(other);
      for (SeatIndex seat = 0; seat < seats; ++seat) same = same && field.snakes()[seat] == other.snakes()[order[seat]];
      RC_ASSERT(same);
    }
  }));
  EXPECT_GT(kills, 50);
}

}  // namespace
}  // namespace tickhall::games::snake::royale
