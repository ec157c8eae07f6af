#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <list>
#include <map>
#include <memory>
#include <unordered_map>
#include <utility>
#include <vector>

#include "matches/delivery/traffic.hpp"
#include "support/executor.hpp"

namespace tickhall::matches {

/// The viewers on one shard, grouped by match, wherever that match runs: the far end of its Viewers. Seats get a frame
/// at once. Spectators get it in slices with other work between, so a crowd never delays a tick.
class Audiences {
 public:
  /// About a millisecond of sending. A long message counts once more for each `bytes_of_a_send`.
  static constexpr std::size_t sends_a_slice = 100;
  static constexpr std::size_t bytes_of_a_send = 8192;

  Audiences(ShardIndex shard, Loop& loop, ShardRouter& router) : shard_(shard), loop_(&loop), router_(&router) {}

  using OnMissedLobby = std::function<void(const MatchId&, const MissedLobby&)>;

  /// Before the shard runs.
  void on_missed_lobby(OnMissedLobby listener) { on_missed_lobby_ = std::move(listener); }

  ViewerId attach(std::shared_ptr<Viewer> viewer);

  /// Leaves every match that the viewer is in.
  void detach(ViewerId viewer);

  /// Tells every match in which the viewer is seated.
  void report_silence(ViewerId viewer);

  void deliver(const Delivery& delivery);

  [[nodiscard]] bool has(ViewerId viewer) const { return attached_.contains(viewer.serial); }

  /// The viewer is in the match, without a seat.
  [[nodiscard]] bool watches(ViewerId viewer, const MatchId& match) const;

  /// Null if none is.
  [[nodiscard]] std::shared_ptr<Viewer> first_seated(const MatchId& match) const;

  /// How many matches the viewer is in, besides `except`.
  [[nodiscard]] std::size_t other_matches(ViewerId viewer, const MatchId& except) const;

 private:
  struct AttachedViewer;
  struct Member {
    AttachedViewer* attached = nullptr;
    std::uint64_t version_seen = 0;
    bool insider = false;
  };
  using Members = std::list<Member>;
  struct Place {
    bool seated = false;
    FollowedSeat follows;
    Members::iterator member;
  };
  struct AttachedViewer {
    std::shared_ptr<Viewer> viewer;
    std::uint64_t serial = 0;
    std::map<MatchId, Place> places;
  };
  /// The spectators who share one view.
  struct Group {
    /// The stalest first.
    Members members;
    /// The newest.
    protocol::Encoded frame;
    std::uint64_t version = 0;
    bool queued = false;
  };
  struct Audience {
    Members seats;
    std::map<FollowedSeat, Group> groups;
    /// Its message is null until the match is over.
    Announcement result;
    protocol::Encoded reactions;
    /// The serials of those who are yet to be sent `reactions`. A slice is posted whenever there are any.
    std::vector<std::uint64_t> untold;
  };

  void handle(const MatchId& match, const AddViewer& added);
  void handle(const MatchId& match, const RemoveViewer& removed);
  void handle(const MatchId& match, const Reply& reply);
  void handle(const MatchId& match, const SeatFrame& seat_frame);
  void handle(const MatchId& match, const SpectatorFrame& view);
  void handle(const MatchId& match, const Broadcast& broadcast);
  void handle(const MatchId& match, const Announcement& announcement);
  void handle(const MatchId& match, const LastMessage& last);
  void handle(const MatchId& match, const Charge& charge);
  void handle(const MatchId& match, const MissedLobby& missed);
  void handle(const MatchId& match, const Reactions& reactions);

  AttachedViewer* find(ViewerId viewer);
  void remove(AttachedViewer& attached, const MatchId& match);
  void drop_if_empty(const MatchId& match, Audience& audience, FollowedSeat follows);
  void show(const MatchId& match, Audience& audience, FollowedSeat follows, const protocol::Encoded& frame);
  void queue_group(const MatchId& match, Audience& audience, FollowedSeat follows);
  static void finish_closing(const MatchId& match, Audience& audience);
  void serve_slice();
  void tell_reactions(const MatchId& match);
  static bool waits(const Audience& audience, const Group& group);
  static std::size_t serve_first(const MatchId& match, const Audience& audience, Group& group);

  ShardIndex shard_;
  Loop* loop_;
  ShardRouter* router_;
  OnMissedLobby on_missed_lobby_;
  std::uint64_t last_serial_ = 0;
  std::unordered_map<std::uint64_t, AttachedViewer> attached_;
  std::unordered_map<MatchId, Audience> audiences_;
  /// Groups with spectators to serve. A slice is posted whenever there are any.
  std::deque<std::pair<MatchId, FollowedSeat>> queue_;
};

}  // namespace tickhall::matches
