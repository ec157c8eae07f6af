#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "matches/log/frame_page.hpp"
#include "unit/games/manufactoria_machines.hpp"
#include "unit/support/any_actions.hpp"
#include "unit/support/refusals.hpp"
#include "unit/support/solo_match.hpp"

namespace tickhall::matches {
namespace {

using namespace tests;
using games::Event;

Json any_manufactoria_action() {
  const auto with = [](const char* kind, const char* field, std::string_view value) {
    return Json{{"kind", kind}, {field, value}};
  };
  return any_of({with("load", "code", games::manufactoria::straight_down), with("load", "code", "c12:6f2;"),
                 with("run", "source", "examples"), with("run", "source", "counterexample"),
                 with("speed", "speed", "instant"), with("speed", "speed", "fast"), pause_on(true), pause_on(false),
                 just("step"), just("stop"), just("submit")});
}

void do_anything(Timeline& timeline, AnyAction any_action) {
  const auto seat = SeatIndex(any_below(static_cast<int>(timeline.acks().size())));
  const int choice = any_below(20);
  if (timeline.simulation().job_wanted() != games::no_job && choice < 8) {
    choice < 2 ? timeline.give_up_job() : timeline.answer(Fields::parse(timeline.simulation().job().work({})));
  } else if (choice == 8) {
    timeline.apply_event(seat, *rc::gen::element(Event::dropped, Event::returned, Event::restarted, Event::lost));
  } else if (choice > 14) {
    timeline.advance_to(timeline.tick() + any_below(40));
  } else {
    const Fields action = Fields::parse(dump(any_action()));
    refusal_of([&] { timeline.apply(seat, timeline.acks()[seat] + 1, action); });
  }
}

LogSource in_pieces(std::vector<std::string> pieces) {
  return [pieces = std::move(pieces)](std::int64_t index) {
    return LogPiece{pieces.at(std::size_t(index)),
                    index + 1 < std::ssize(pieces) ? std::optional(index + 1) : std::nullopt};
  };
}

/// Plays to the end, and gives the log in pieces of any size.
LogSource play_anyhow(Timeline& timeline, AnyAction any_action) {
  std::vector<std::string> pieces;
  timeline.advance_to(170);  // Most of any countdown.
  for (int steps = any_below(120); steps > 0 && !timeline.simulation().over(); --steps) {
    do_anything(timeline, any_action);
    if (any_below(8) == 0) pieces.push_back(timeline.take_log());
  }
  for (SeatIndex seat = 0; seat < timeline.acks().size(); ++seat) timeline.apply_event(seat, Event::resigned);
  pieces.push_back(timeline.take_log());
  return in_pieces(std::move(pieces));
}

std::string frame_of(const Playback& playback) {
  const Timeline& timeline = playback.timeline();
  return fmt::format("{} {} {} {}", playback.frame(), timeline.tick(), timeline.simulation().state(),
                     timeline.simulation().moves());
}

void check_checkpoints(const std::string& game, const std::string& variant, std::size_t seats, AnyAction any_action) {
  EXPECT_TRUE(rc::check([&] {
    Header header = solo_header(game, variant, static_cast<std::uint8_t>(any_below(256)));
    header.seats = seats;
    header.players.resize(seats);
    Timeline live(header);
    const LogSource log = play_anyhow(live, any_action);

    std::vector<std::string> from_seed;
    std::vector<Checkpoint> checkpoints;
    {
      Playback playback({Timeline(header)}, log);
      do {
        from_seed.push_back(frame_of(playback));
        if (any_below(25) == 0) checkpoints.push_back(playback.checkpoint());
      } while (playback.next_frame());
      RC_ASSERT(playback.timeline().simulation().state() == live.simulation().state());
    }
    // Their original has played on and is gone.
    for (const Checkpoint& checkpoint : checkpoints) {
      Playback playback(checkpoint, log);
      do {
        RC_ASSERT(frame_of(playback) == from_seed.at(std::size_t(playback.frame())));
      } while (playback.next_frame());
      RC_ASSERT(playback.frame() + 1 == std::ssize(from_seed));
      RC_ASSERT(playback.timeline().outcome() == live.outcome());
    }
  })) << game
      << ' ' << variant << ' ' << seats;
}

TEST(Checkpoint, PlaysOnAsFromTheSeedInSnakeAloneAndTogether) {
  for (const char* solo : {"classic", "sprint", "rush", "maze"}) check_checkpoints("snake", solo, 1, any_plain_action);
  check_checkpoints("snake", "arena", 3, any_plain_action);
  check_checkpoints("snake", "royale", 9, any_plain_action);
}

TEST(Checkpoint, PlaysOnAsFromTheSeedInThePuzzlesAndTheirRaces) {
  for (const std::size_t seats : {1U, 2U}) {
    check_checkpoints("2048", "3x3", seats, any_puzzle_action);
    check_checkpoints("hanoi", "scrambled-4", seats, any_puzzle_action);
    check_checkpoints("sokoban", "classic.4", seats, any_sokoban_action);
  }
}

TEST(Checkpoint, PlaysOnAsFromTheSeedInManufactoria) {
  check_checkpoints("manufactoria", "no-red", 1, any_manufactoria_action);
}

TEST(OpenReplay, KeepsItsCheckpointsWithinTheirBoundAndGoesOnAfterAFailure) {
  constexpr std::int64_t moves = 50'000;
  const Header header = solo_header("hanoi", "discs-3");
  Timeline live(header);
  const std::array actions{Fields::parse(dump(move_disc(1, 0))), Fields::parse(dump(move_disc(0, 1)))};
  std::vector<std::string> pieces;
  for (std::int64_t n = 1; n <= moves; ++n) {
    live.apply(0, n, actions.at(std::size_t(n % 2)));
    live.advance_to(n);
    if (n % 1000 == 0) pieces.push_back(live.take_log());
  }
  bool failed = false;
  OpenReplay replay(header, [&, log = in_pieces(pieces)](std::int64_t piece) {
    if (piece == 30 && !std::exchange(failed, true)) throw std::runtime_error("the database is away");
    return log(piece);
  });
  EXPECT_FALSE(replay.open(Clock::time_point::min()));
  EXPECT_THROW(replay.open(Clock::time_point::max()), std::runtime_error);
  EXPECT_TRUE(replay.open(Clock::time_point::max()));
  EXPECT_EQ(replay.frames(), moves + 1);
  EXPECT_LE(replay.bytes(), OpenReplay::most_bytes);
  for (const std::int64_t frame : {std::int64_t{0}, std::int64_t{31'000}, moves}) {
    const Playback playback = replay.play_from_before(frame);
    EXPECT_THAT(frame - playback.frame(), testing::AllOf(testing::Ge(0), testing::Lt(2048)));
    EXPECT_EQ(Json::parse(playback.timeline().simulation().state())["moves"], playback.frame());
  }
}

TEST(AJobThatIsGivenUp, CanBeAskedForAgain) {
  const std::vector<std::tuple<std::string, std::string, std::vector<Json>>> cases{
      {"hanoi", "discs-3", {just("hint")}},
      {"2048", "3x3", {autoplay_on(true)}},
      {"manufactoria", "no-red", {just("submit")}},
      {"manufactoria",
       "no-red",
       {{{"kind", "speed"}, {"speed", "instant"}}, {{"kind", "run"}, {"source", "examples"}}}}};
  for (const auto& [game, variant, actions] : cases) {
    SoloMatch match(game, variant);
    for (const Json& action : actions) match.act(action);
    match.timeline().give_up_job();
    EXPECT_EQ(match.timeline().simulation().job_wanted(), games::no_job) << game;
    match.act(actions.back());
    EXPECT_NE(match.timeline().simulation().job_wanted(), games::no_job) << game;
  }
}

}  // namespace
}  // namespace tickhall::matches
