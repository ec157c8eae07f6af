#include <gmock/gmock.h>

#include "games/snake/royale/rules.hpp"
#include "games/snake/royale/views.hpp"
#include "unit/support/actions.hpp"

namespace tickhall::games::snake::royale {
namespace {

using tests::turn;

StartConditions conditions_of(std::size_t people, std::size_t bots, std::uint8_t seed = 0) {
  StartConditions conditions{.rules = 2, .setup = Fields::parse("{}"), .seed = {seed}};
  conditions.seats.assign(people, PlayerKind::account);
  conditions.seats.resize(people + bots, PlayerKind::house);
  return conditions;
}

/// The people have the first seats.
class PlayedRoyale {
 public:
  PlayedRoyale(std::size_t people, std::size_t bots, std::uint8_t seed = 0)
      : simulation_(start(conditions_of(people, bots, seed))), people_(people), seats_(people + bots) {}

  bool act(SeatIndex seat, const Json& json) { return act_as_written(seat, tickhall::dump(json)); }
  bool tell(SeatIndex seat, Event event) { return simulation_->apply_event(tick_ + 1, seat, event); }

  void wait(Tick ticks) {
    for (; ticks > 0 && !simulation_->over(); --ticks) {
      for (SeatIndex seat = people_; seat < seats_; ++seat) {
        if (const auto action = simulation_->house_action(tick_, seat)) bot_inputs_ += act_as_written(seat, *action);
      }
      if (const auto wake = simulation_->next_wake(tick_); wake == ++tick_) simulation_->step(tick_);
    }
  }

  void wait_for_death(SeatIndex seat) {
    while (!simulation_->retired(seat) && !simulation_->over()) wait(1);
  }

  const Simulation* operator->() const { return simulation_.get(); }
  [[nodiscard]] Json view(Viewpoint viewpoint) const { return Json::parse(simulation_->view(viewpoint)); }
  [[nodiscard]] int alive() const { return view(0)["alive"]; }
  [[nodiscard]] Tick tick() const { return tick_; }
  [[nodiscard]] int bot_inputs() const { return bot_inputs_; }

 private:
  bool act_as_written(SeatIndex seat, const std::string& json) {
    Action action(Fields::parse(json));
    return simulation_->apply(tick_ + 1, seat, action);
  }

  std::unique_ptr<Simulation> simulation_;
  std::size_t people_;
  std::size_t seats_;
  Tick tick_ = 0;
  int bot_inputs_ = 0;
};

State state_with(const std::vector<Snake>& snakes) {
  const StartConditions conditions = conditions_of(snakes.size(), 0);
  Random random({});
  const Walls walls(most_seats_if_large, random);
  return {walls, Survival(conditions, walls.time_limit()), Field(walls.side(), snakes),
          std::vector<Kills>(snakes.size())};
}

/// It has a corner after every body's width.
Snake staircase(Point head, int straights) {
  Snake snake{.points = {head}, .heading = Direction::left};
  for (int index = 0; index < straights; ++index) {
    snake.points.push_back(moved(snake.points.back(), index % 2 == 0 ? Direction::right : Direction::down, body_width));
  }
  return snake;
}

TEST(Royale, ShowsALobbyOfNobodyOrOne) {
  for (const std::size_t seats : {0U, 1U}) EXPECT_EQ(PlayedRoyale(seats, 0).view({})["snakes"].size(), seats);
}

TEST(Royale, EndsInTimeWithPlacesByTimeOfDeath) {
  for (const std::size_t seats : {2U, 3U, 9U, 40U}) {
    PlayedRoyale match(0, seats);
    match.wait(300 * ticks_per_second);
    ASSERT_TRUE(match->over()) << seats;
    EXPECT_LE(match.alive(), 1);
    std::vector<SeatOutcome> places = match->outcome().seats;
    std::ranges::sort(places, {}, &SeatOutcome::rank);
    EXPECT_TRUE(
        std::ranges::is_sorted(places, std::greater(), [](const auto& seat) { return seat.measures.at("ticks"); }));
  }
}

TEST(Royale, HasHouseBotsThatOutliveTheOpeningEatAndSendFewInputs) {
  PlayedRoyale match(0, 40);
  match.wait(63 * ticks_per_second);
  EXPECT_GE(match.alive(), 20);
  EXPECT_LT(match.bot_inputs(), 40 * 60 * 3 / 2);
  EXPECT_GT(match.view({})["leaders"][0]["length"], 1000);
}

TEST(Royale, HasTheDeadFollowTheirKillerOrElseTheLeader) {
  int killed = 0;
  int unaided = 0;
  PlayedRoyale match(30, 30);
  std::vector<Tick> died(30);
  while (match.tick() < 30 * ticks_per_second) {
    match.wait(1);
    for (SeatIndex seat = 0; seat < died.size(); ++seat) {
      if (died[seat] == 0 && match->retired(seat)) {
        died[seat] = match.tick();
        const Json view = match.view(seat);
        EXPECT_FALSE(view.contains("follows") || view["snakes"][0]["points"].empty()) << "they first see their death";
        EXPECT_EQ(view["snakes"][0]["rank"], match.alive() + 1);
        EXPECT_TRUE(view.contains("crashes"));
      }
      if (died[seat] == 0 || match.tick() != died[seat] + ticks_per_second) continue;
      const Json view = match.view(seat);
      const Json& own = view["snakes"][0];
      EXPECT_EQ(own["seat"], seat);
      EXPECT_EQ(view["snakes"][1]["seat"], view["follows"]);
      EXPECT_EQ(view["snakes"][1]["alive"], true);
      if (own.contains("killer") && !match->retired(own["killer"])) {
        ++killed;
        EXPECT_EQ(view["follows"], own["killer"]);
        EXPECT_GE(view["snakes"][1]["kills"], 1);
      } else {
        ++unaided;
        EXPECT_GT(view["snakes"][1]["length"], opening_length);
      }
    }
  }
  EXPECT_GT(std::min(killed, unaided), 0);
}

TEST(Royale, PlaysOnAmongHouseBotsUntilEveryPersonHasWalkedOut) {
  PlayedRoyale match(2, 20);
  match.tell(1, Event::left);
  match.wait_for_death(0);
  match.wait(60);
  ASSERT_FALSE(match->over());
  const Json dead = match.view(0)["snakes"][0];
  EXPECT_FALSE(match.tell(1, Event::resigned));
  EXPECT_TRUE(match.tell(0, Event::resigned));
  EXPECT_TRUE(match->over());
  EXPECT_EQ(match->outcome().seats[0].rank, dead["rank"]) << "the dead have their place";
  EXPECT_EQ(match->outcome().seats[1].rank, 22);
}

TEST(Royale, CountsOnlyThoseWhoSteeredAsHavingPlayed) {
  for (const SeatIndex steered : {0U, 1U, 2U}) {
    PlayedRoyale match(3, 0);
    for (SeatIndex seat = 0; seat < steered; ++seat) match.act(seat, turn("up"));
    match.wait(300 * ticks_per_second);
    EXPECT_EQ(match->outcome().unranked.has_value(), steered < 2);
    EXPECT_EQ(match->outcome().seats[2].part, Participation::none);
  }
}

TEST(Royale, ShowsATurnAtOnceAndHoldsItsWallsThroughARestart) {
  PlayedRoyale match(1, 20);
  match.wait(180);
  for (int side = 0; side < 40; ++side) {
    const char* to = std::array{"up", "left", "down", "right"}.at(std::size_t(side % 4));
    EXPECT_TRUE(match.view(0)["snakes"][0]["turns"].empty());
    ASSERT_TRUE(match.act(0, turn(to)));
    EXPECT_EQ(match.view(0)["snakes"][0]["turns"][0], to);
    match.wait(30);
  }
  const Json before = match.view(0);
  const Tick left = before["closing"]["ends_at"].get<Tick>() - match.tick();
  EXPECT_GT(before["bounds"][0], 0);
  match.tell(0, Event::restarted);
  match.wait(300);
  EXPECT_EQ(match.view(0)["phase"], "paused");
  match.tell(0, Event::returned);
  match.wait(181);
  const Json after = match.view(0);
  EXPECT_EQ(after["phase"], "running");
  EXPECT_EQ(after["bounds"], before["bounds"]);
  EXPECT_EQ(after["closing"]["ends_at"].get<Tick>() - match.tick(), left);
}

TEST(RoyaleView, HasWhatIsInSightNearestFirst) {
  State state = state_with({staircase({5900, 5000}, 1), staircase({5000, 5000}, 1), staircase({6100, 5000}, 1),
                            staircase({5000, 5100}, 1), staircase({3400, 3400}, 45)});
  for (const Point disc : {Point{5000, 6001}, {5000, 6000}, {5100, 5000}}) state.field.food().add(disc);
  Texts texts;
  const Json view = Json::parse(seat_view(state, texts, 1));
  std::vector<int> seats;
  for (const Json& snake : view["snakes"]) seats.push_back(snake["seat"]);
  EXPECT_THAT(seats, testing::ElementsAre(1, 3, 0));
  EXPECT_EQ(view["food"].dump(), "[[5100,5000],[5000,6000]]");
  EXPECT_EQ(view["bodies"][0]["seat"], 4);
  EXPECT_EQ(view["bodies"][0]["from"], 1200);
  EXPECT_EQ(view["bodies"][0]["tail"], 5);
  EXPECT_EQ(view["sight"], 1000);
  EXPECT_EQ(view["alive"], 5);
  EXPECT_EQ(view["leaders"][0]["seat"], 4);
  EXPECT_EQ(view["map"], std::string(11, '0') + "32" + std::string(87, '0'));
}

TEST(RoyaleView, StaysWithinItsBoundHoweverCrowdedThePlaceOrLongTheSnakes) {
  for (const auto& [seats, straights] : {std::pair(1000, 1), {1000, 12}, {40, 200}, {2, 400}}) {
    std::vector<Snake> snakes;
    snakes.reserve(static_cast<std::size_t>(seats));
    for (int seat = 0; seat < seats; ++seat) {
      snakes.push_back(staircase({20'000 + (seat % 32 * 60), 20'000 + (seat / 32 * 30)}, straights));
    }
    State state = state_with(snakes);
    for (int disc = 0; disc < 2000; ++disc) state.field.food().add({20'000 + disc, 20'000});
    Texts texts;
    for (const SeatIndex seat : {SeatIndex{0}, snakes.size() / 2}) {
      const std::string text = seat_view(state, texts, seat);
      EXPECT_LE(text.size(), most_seat_view_bytes);
      const Json view = Json::parse(text);
      EXPECT_EQ(view["snakes"][0]["seat"], seat);
      EXPECT_LT(view["sight"], 1000);
      EXPECT_GE(view["food"].size(), 10);
    }
    const std::string text = overview(state, texts);
    EXPECT_LE(text.size(), most_overview_bytes);
    EXPECT_EQ(Json::parse(text)[seats == 2 ? "snakes" : "outlines"].size(), seats);
  }
}

TEST(RoyaleView, OutlinesACrowdInStepsOfABodysWidth) {
  std::vector<Snake> snakes(41, staircase({300, 300}, 1));
  snakes[7].points = {{3001, 614}, {3001, 900}, {2700, 900}};
  Texts texts;
  EXPECT_EQ(Json::parse(overview(state_with(snakes), texts))["outlines"][7].dump(), "[7,100,20,40,43]");
}

TEST(RoyaleView, StaysWithinItsBoundAmongAThousandHouseBots) {
  PlayedRoyale match(0, most_seats_if_large);
  match.wait(300);
  for (SeatIndex seat = 0; seat < most_seats_if_large; ++seat)
    EXPECT_LE(match->view(seat).size(), most_seat_view_bytes);
  EXPECT_LE(match->state().size(), most_overview_bytes);
  EXPECT_EQ(match.view({})["outlines"].size(), match.alive());
}

}  // namespace
}  // namespace tickhall::games::snake::royale
