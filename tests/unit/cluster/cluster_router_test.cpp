#include "cluster/cluster_router.hpp"

#include <gmock/gmock.h>

#include "unit/support/actions.hpp"
#include "unit/support/fake_engine.hpp"
#include "unit/support/repeatable_randomness.hpp"

namespace tickhall::cluster {
namespace {

using namespace tests;
using protocol::Leave;
using protocol::Watch;

/// The real engine and routers of one server, whose messages wait until the test carries them.
struct FakeServer final : MessageSender {
  FakeServer(matches::Store& store, Epoch own, const Epoch& holder) : epoch(own), engine(store) {
    const auto claim = [own, &holder](const MatchId&) { return holder == own ? std::nullopt : std::optional(holder); };
    for (matches::ShardIndex index : {0U, 1U}) {
      routers.push_back(std::make_unique<ClusterRouter>(engine.all().shard(index), *this, claim));
    }
  }

  void send(Epoch /*server*/, const Message& message) override { unsent.push_back(encode(message)); }

  void hear(FakeServer& other) {
    for (const std::string& bytes : std::exchange(other.unsent, {})) {
      const Message message = decode(bytes, other.epoch).value();
      if (const auto* delivery = std::get_if<matches::Delivery>(&message)) {
        routers.at(engine.all().shard_of(delivery->match))->arrive(other.epoch, *delivery);
      } else {
        engine.all().post(std::get<matches::Request>(message));
      }
    }
    engine.settle();
  }

  void set_peer_state(const FakeServer& other, PeerState state) {
    for (const auto& router : routers) router->peer_state_changed(other.epoch, state);
    engine.settle();
  }

  Epoch epoch;
  FakeEngine engine;
  std::vector<std::unique_ptr<ClusterRouter>> routers;
  std::vector<std::string> unsent;
};

/// "ana" has started a 2048 match on `a`.
struct TwoServers : testing::Test {
  TwoServers() { set_peer_state(PeerState::reachable); }

  void set_peer_state(PeerState state) {
    a.set_peer_state(b, state);
    b.set_peer_state(a, state);
  }

  void run(Tick ticks = heartbeat) {
    for (; ticks > 0; --ticks) {
      b.engine.run(1);
      a.hear(b);
      a.engine.run(1);
      b.hear(a);
    }
  }

  void lose_all_and_meet_again() {
    b.engine.settle();
    a.unsent.clear();
    b.unsent.clear();
    set_peer_state(PeerState::unreachable);
    set_peer_state(PeerState::reachable);
    run(2 * heartbeat);
  }

  FakeClient& enter(const std::string& player, protocol::Command command, matches::ShardIndex shard = 0) {
    FakeClient& client = b.engine.connect(player, shard);
    client.ask(match, std::move(command));
    run(2 * heartbeat);
    return client;
  }

  static constexpr Tick heartbeat = matches::heartbeat;
  RepeatableRandomness randomness{1};
  MemoryStore store;
  Epoch holder = 1;
  FakeServer a{store, 1, holder};
  FakeServer b{store, 2, holder};
  FakeClient& ana = a.engine.connect("ana");
  MatchId match = ana.start("2048");
};

TEST_F(TwoServers, AFrameCrossesOnceHoweverManyWatch) {
  std::vector<FakeClient*> crowd(6);
  for (std::size_t index = 0; index < crowd.size(); ++index) crowd[index] = &enter("", Watch{}, index % 2);
  ana.input(match, 1, move_to("left"));
  a.engine.run(1);
  EXPECT_EQ(a.unsent.size(), 1);
  b.hear(a);
  for (const FakeClient* spectator : crowd) EXPECT_EQ(spectator->last("frame"), ana.last("frame"));
}

TEST_F(TwoServers, ALostJoinIsSentAgainAndALostLeaveLeavesNobodyBehind) {
  enter("", Watch{}).ask(match, Leave{});
  FakeClient& newcomer = b.engine.connect("");
  newcomer.ask(match, Watch{});
  lose_all_and_meet_again();
  EXPECT_EQ(newcomer.all("joined").size(), 1);
  EXPECT_EQ(ana.last("frame")["spectators"], 1);
}

TEST_F(TwoServers, ASpectatorComesBackAsThePlayerThatTheyAre) {
  enter("ben", Watch{});
  b.set_peer_state(a, PeerState::unreachable);
  b.set_peer_state(a, PeerState::reachable);
  ASSERT_EQ(b.unsent.size(), 1);
  const auto again = std::get<matches::Request>(decode(b.unsent[0], b.epoch).value());
  ASSERT_NE(again.player, nullptr);
  EXPECT_EQ(again.player->id, "ben");
}

TEST_F(TwoServers, ASeatIsNotTakenBackFromASocketThatTookItMeanwhile) {
  FakeClient& remote = enter("ana", protocol::Join{});
  set_peer_state(PeerState::unreachable);
  EXPECT_EQ(remote.last("error")["code"], "out_of_reach");
  ana.ask(match, protocol::Join{});
  set_peer_state(PeerState::reachable);
  run();
  EXPECT_EQ(remote.last("error")["code"], "seat_taken");
  EXPECT_EQ(remote.last("joined")["seat"], nullptr);
}

TEST_F(TwoServers, AResultThatWasLostComesWithTheReentry) {
  const FakeClient& spectator = enter("", Watch{});
  ana.ask(match, protocol::Resign{});
  a.engine.run(heartbeat);
  lose_all_and_meet_again();
  ASSERT_EQ(spectator.all("result").size(), 1);
  EXPECT_EQ(spectator.last("result"), ana.last("result"));
  EXPECT_EQ(b.routers.at(b.engine.all().shard_of(match))->server_of(match), std::nullopt);
}

TEST_F(TwoServers, InputsAfterAStopNoticeWaitForTheMatchsNextServer) {
  FakeClient& remote = enter("ana", protocol::Join{});
  b.set_peer_state(a, PeerState::stopping);
  remote.input(match, 1, move_to("left"));
  run();
  EXPECT_EQ(remote.last("frame")["acks"][0], 0);
  holder = b.epoch;
  b.set_peer_state(a, PeerState::gone);
  b.engine.run(2);
  EXPECT_EQ(remote.last("frame")["acks"][0], 1);
  EXPECT_EQ(remote.last("error"), nullptr);
}

}  // namespace
}  // namespace tickhall::cluster
