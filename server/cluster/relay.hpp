#pragma once

#include <map>
#include <optional>
#include <unordered_map>
#include <vector>

#include "cluster/peer_state.hpp"
#include "matches/hosting/shard.hpp"

namespace tickhall::cluster {

/// Stands in for the matches of one shard that run on other servers. It passes requests out and deliveries in. When
/// contact is lost it tells its viewers, keeps their requests, and later enters them again wherever the match then is.
class Relay {
 public:
  /// Longer than a failover takes.
  static constexpr Tick longest_hold = 10 * ticks_per_second;
  static constexpr std::size_t most_held = 20'000;

  Relay(matches::Shard& shard, MessageSender& sender) : shard_(&shard), sender_(&sender) {}

  [[nodiscard]] std::optional<Epoch> server_of(const MatchId& match) const;
  void forward(Epoch server, matches::Request request);
  void arrive(Epoch server, const matches::Delivery& delivery);
  void peer_state_changed(Epoch server, PeerState state);
  void tick();

  [[nodiscard]] PeerState state_of(Epoch server) const;

 private:
  struct Entered {
    matches::AddViewer added;
    /// Null without a login. What a spectator may watch depends on it.
    std::shared_ptr<const Player> player;
  };

  /// It exists while it has anything in it.
  struct Route {
    Epoch server = 0;
    /// By shard and serial, as each was last let in.
    std::map<matches::ShardIndex, std::map<std::uint64_t, Entered>> viewers;
    /// Joins and watches that were sent.
    std::vector<matches::Request> unanswered;
    /// Requests that wait for contact, and since when.
    std::vector<matches::Request> held;
    Tick held_since = 0;
  };

  void hold(Route& route, matches::Request request);
  void give_up(Route& route, const matches::Request& request);
  void remove_viewer(Route& route, const MatchId& match, matches::ViewerId viewer);
  static void forget(Route& route, matches::ViewerId viewer);
  static void note_answer(Route& route, matches::ViewerId viewer);
  static void note(Route& route, const matches::Delivery& delivery);
  void tell_viewers(const Route& route, const matches::Delivery& delivery);
  void interrupt(const MatchId& match, Route& route, bool tell);
  void resume(const MatchId& match);
  void drop_if_empty(const MatchId& match);

  matches::Shard* shard_;
  MessageSender* sender_;
  std::unordered_map<Epoch, PeerState> peer_states_;
  std::unordered_map<MatchId, Route> routes_;
  std::size_t held_count_ = 0;
  Tick now_ = 0;
};

}  // namespace tickhall::cluster
