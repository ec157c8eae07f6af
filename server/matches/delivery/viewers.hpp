#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "matches/delivery/traffic.hpp"

namespace tickhall::matches {

/// The sockets that are in one match, seated or not, on whichever shard. What it sends arrives at their Audiences.
class Viewers {
 public:
  Viewers(MatchId match, ShardRouter& router) : match_(std::move(match)), router_(&router) {}

  /// Also for one that is in already, and gains or loses a seat or follows another.
  void admit(const AddViewer& added);
  void remove(ViewerId viewer);

  void tell(ViewerId viewer, protocol::Encoded message);
  /// Never dropped, unlike a frame.
  void tell_all(const Announcement& announcement);
  void show(const protocol::Encoded& frame);
  void show_seat(ViewerId holder, protocol::Encoded frame);
  /// Only if has_spectators_of() that seat.
  void show_spectators(FollowedSeat follows, const protocol::Encoded& frame);
  void count_reaction(const protocol::React& react);
  /// Sends the counts if they have changed, once a second at most. Returns the tick on which to call it again, if any.
  std::optional<Tick> show_reactions(Tick now);
  /// For one who has just come in.
  void tell_reactions(ViewerId viewer);
  /// Sends a last message, and lets them all go.
  void close(const Announcement& last);

  [[nodiscard]] std::size_t count() const { return count_; }
  [[nodiscard]] std::size_t spectators() const { return spectators_; }
  [[nodiscard]] bool has_spectators_of(FollowedSeat seat) const { return spectators_of_.contains(seat); }
  /// False for one who is not in.
  [[nodiscard]] bool is_insider(ViewerId viewer) const;
  /// Those who follow this seat or a later one.
  [[nodiscard]] std::vector<ViewerId> followers_from(SeatIndex first) const;
  [[nodiscard]] const Viewer* sole_player() const { return sole_player_.get(); }

 private:
  struct Place {
    bool seated = false;
    bool insider = false;
    FollowedSeat follows;
  };

  struct Tally {
    protocol::ReactionCounts counts{};
    /// Null while the counts have changed since they were last shown.
    protocol::Encoded shown;
    Tick show_from = 0;
  };

  bool forget(ViewerId viewer);
  void find_sole_player() { sole_player_ = count_ == 1 ? router_->seated_here(match_) : nullptr; }

  MatchId match_;
  ShardRouter* router_;
  /// By shard and serial.
  std::map<ShardIndex, std::map<std::uint64_t, Place>> places_;
  std::size_t count_ = 0;
  std::size_t spectators_ = 0;
  /// Most matches have one viewer, seated and on their own shard, whose frames need no routing.
  std::shared_ptr<Viewer> sole_player_;
  /// How many each shard has.
  std::map<FollowedSeat, std::map<ShardIndex, std::size_t>> spectators_of_;
  /// Null until the first reaction.
  std::unique_ptr<Tally> reactions_;
};

}  // namespace tickhall::matches
