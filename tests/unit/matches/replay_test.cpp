#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "unit/support/any_actions.hpp"
#include "unit/support/fake_engine.hpp"
#include "unit/support/refusals.hpp"
#include "unit/support/solo_match.hpp"

namespace tickhall::matches {
namespace {

using namespace tests;
using testing::HasSubstr;

/// One player, whose line and whose server both keep failing.
class RoughMatch {
 public:
  RoughMatch(const std::string& game, const std::string& variant) : id_(client_->start(game, variant)) {
    engine_->settle();
    store_.at(id_).header.seed = *rc::gen::arbitrary<games::Seed>();
    crash();  // So that the seed is the test's and not the system's.
  }

  void do_anything(AnyAction any_action) {
    const int choice = any_below(40);
    if (choice == 0) {
      crash();
    } else if (choice == 1) {
      client_->disconnect();
      engine_->run(any_below(100));
      join();
    } else if (choice == 2) {
      engine_->hold_jobs(any_below(2) == 0);
    } else if (choice < 12) {
      engine_->run(any_below(80));
    } else {
      client_->input(id_, ++n_, any_action(), tick_ + any_below(400));
    }
  }

  /// The last state that the player saw, if they were there for the end.
  Json finish() {
    client_->ask(id_, protocol::Resign{});
    engine_->run(2);
    return client_->last("frame").is_null() ? Json() : client_->state();
  }

  Json announced() { return client_->last("result"); }
  const StoredMatch& stored() { return store_.at(id_); }
  std::string log() { return store_.log_of(id_); }

 private:
  void crash() {
    engine_ = std::make_unique<FakeEngine>(store_);
    join();
  }

  void join() {
    client_ = &engine_->connect("p1", std::size_t(any_below(2)));
    client_->ask(id_, protocol::Join{});
    engine_->settle();
    if (const Json frame = client_->last("frame"); !frame.is_null()) {
      n_ = frame["acks"][0];
      tick_ = frame["tick"];
    }
  }

  MemoryStore store_;
  std::unique_ptr<FakeEngine> engine_ = std::make_unique<FakeEngine>(store_);
  FakeClient* client_ = &engine_->connect("p1");
  MatchId id_;
  std::int64_t n_ = 0;
  Tick tick_ = 0;
};

void check_any_play_replays(const std::string& game, const std::string& variant,
                            AnyAction any_action = any_plain_action) {
  EXPECT_TRUE(rc::check([&] {
    RoughMatch match(game, variant);
    for (int steps = any_below(150); steps > 0; --steps) match.do_anything(any_action);
    const Json last_state = match.finish();

    const StoredMatch& stored = match.stored();
    const Proof proof = verify_replay(write_replay(stored.header, match.log(), stored.result.value_or(Result{})));
    RC_ASSERT(dump_measures(proof.outcome.seats.at(0).measures) == match.announced()["seats"][0]["measures"].dump());

    Timeline again(stored.header);
    LogReader log([&](std::int64_t /*after*/) { return LogPiece{.entries = match.log()}; });
    again.replay(log, Timeline::Verdicts::believe);
    again.advance_to(stored.tick);
    if (!last_state.is_null()) RC_ASSERT(Json::parse(again.simulation().state()).dump() == last_state.dump());
  }));
}

TEST(Replay, OfAnySnakeMatchGivesWhatWasPlayed) {
  check_any_play_replays("snake", "classic");
}

TEST(Replay, OfAny2048MatchWithUndoHintsAndAutoplayGivesWhatWasPlayed) {
  check_any_play_replays("2048", "3x3", any_puzzle_action);
  check_any_play_replays("2048", "crowded");
}

TEST(Replay, OfAnyHanoiMatchGivesWhatWasPlayed) {
  check_any_play_replays("hanoi", "scrambled-4", any_puzzle_action);
}

TEST(Replay, OfAnySokobanMatchGivesWhatWasPlayed) {
  check_any_play_replays("sokoban", "locking.4", any_sokoban_action);
  check_any_play_replays("sokoban", "classic.4", any_sokoban_action);
}

TEST(Replay, IsRefusedWithTheReasonWhenAltered) {
  SoloMatch match("snake", "classic");
  match.act(turn("up"));
  match.wait(200);
  match.act(turn("left"));
  match.apply_event(games::Event::resigned);
  const Json honest = Json::parse(match.replay());
  EXPECT_EQ(verify_replay(honest.dump()).outcome, match.outcome());

  const std::vector<std::tuple<std::string, Json, std::string>> cases{
      {"/seats/0/measures/score", 999, R"(Seat 0 states {"score":999,)"},
      {"/seats", Json::array(), "must be 1 in"},
      {"/ranked", false, "The log gives a ranked match"},
      {"/setup/field", 2400, R"(The setup is not that of the variant "classic".)"},
      {"/seed", "abc", "64 hexadecimal digits"},
      {"/format", 2, "needs a newer Tickhall"},
      {"/rules", 99, "needs a newer Tickhall"},
      {"/log/0/tick", 202, R"(Entry 2 of the log: "tick" must be)"},
      {"/log/1/n", 1, R"(Entry 2 of the log: "n" must be)"},
      {"/log/1/seat", 1, R"(Entry 2 of the log: "seat" must be)"},
      {"/log/1/action/to", "up", "Entry 2 of the log: It changes nothing"},
      {"/log/2/tick", largest_integer, "Entry 3 of the log: The match was over by then."},
      {"/log/2/event/kind", "dropped", "The log ends before the match does."},
      {"/log/2/event/kind", "won", R"(Nothing called for the event "won".)"}};
  for (const auto& [path, value, reason] : cases) {
    Json altered = honest;
    altered[Json::json_pointer(path)] = value;
    EXPECT_THAT(refusal_of([&] { verify_replay(altered.dump()); }), HasSubstr(reason)) << path;
  }
}

TEST(Log, KeepsOnlyWhatTheRulesRead) {
  SoloMatch match("snake", "classic");
  match.act({{"kind", "turn"}, {"to", "up"}, {"on", "padding"}, {"score", 9000}});
  match.act(turn("up"));
  EXPECT_EQ(match.timeline().take_log(), R"({"tick":1,"seat":0,"n":1,"action":{"kind":"turn","to":"up"}})");
}

TEST(Log, EndsItsMatchAsIfResignedWhenFull) {
  SoloMatch match("snake", "classic");
  const std::array actions{Fields::parse(dump(boost_on(false))), Fields::parse(dump(boost_on(true)))};
  std::int64_t n = 0;
  while (!match.over()) {
    ++n;
    match.timeline().apply(0, n, actions.at(std::size_t(n % 2)));
  }
  EXPECT_EQ(n, 200'000);
  EXPECT_EQ(match.state()["ending"], "resigned");
  EXPECT_EQ(verify_replay(match.replay()).outcome, match.outcome());
}

}  // namespace
}  // namespace tickhall::matches
