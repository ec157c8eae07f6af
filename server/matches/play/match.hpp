#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "matches/delivery/viewers.hpp"
#include "matches/log/store.hpp"
#include "matches/play/roster.hpp"

namespace tickhall::matches {

/// What a Lobby and a RunningMatch have in common: a header, the sockets that hold its seats, and its viewers.
/// Only its shard touches it. Ticks passed to it and returned by it are the shard's.
class Match {
 public:
  Match(const Match&) = delete;
  Match& operator=(const Match&) = delete;
  Match& operator=(Match&&) = delete;
  virtual ~Match() = default;

  /// Between ticks, `now` being the last one run.
  void receive(const Request& request, Tick now);

  virtual void run_tick(Tick now) = 0;

  /// The next tick with anything to do. Call it after receive() or run_tick().
  [[nodiscard]] virtual std::optional<Tick> next_due() const = 0;

  /// These two return false if they changed nothing.
  virtual bool player_changed(const Player& player);
  virtual bool hand_over(const PlayerId& guest, const Player& heir);

  /// True if the header must be stored again.
  bool take_header_change();
  virtual Progress take_progress(Tick now) = 0;
  /// As Viewers::show_reactions().
  std::optional<Tick> show_reactions(Tick now) { return viewers_.show_reactions(now); }
  /// Sends every viewer a last message, and lets them go.
  void close(const Announcement& last) { viewers_.close(last); }

  [[nodiscard]] const Header& header() const { return header_; }
  [[nodiscard]] virtual bool over() const { return false; }
  [[nodiscard]] virtual bool has_progress() const { return header_changed_; }
  [[nodiscard]] bool has_viewers() const { return viewers_.count() > 0; }
  [[nodiscard]] bool hosts_without_a_seat(const PlayerId& player) const;
  [[nodiscard]] std::size_t seated() const;
  /// Those of them who are no bots.
  [[nodiscard]] std::size_t seated_people() const;
  [[nodiscard]] std::size_t spectators() const { return viewers_.spectators(); }

 protected:
  /// The socket's side of a seat. Whose seat it is stands in the header.
  struct Seat {
    std::optional<ViewerId> holder;
    /// A token that the holder sends when it reconnects. An older tab, which has lost the seat, has another.
    std::string claim;
    /// Inputs that wait for their tick, or behind one that does.
    std::vector<protocol::Input> held;
  };

  Match(Header header, ShardRouter& router);
  Match(Match&&) = default;

  /// Throws a Refusal for its sender.
  virtual void dispatch(const Request& request, Tick now) = 0;
  [[nodiscard]] virtual protocol::Encoded frame(games::Viewpoint viewpoint) const = 0;

  [[nodiscard]] std::optional<SeatIndex> seat_of(const PlayerId& player) const;
  /// Throws a Refusal if the sender has none.
  [[nodiscard]] SeatIndex own_seat(const Request& request) const;
  void check_seated(const Request& request) const { static_cast<void>(own_seat(request)); }
  void check_seated_or_host(const Request& request) const;
  /// The same, and also if the match is over or the sender's socket does not hold the seat.
  [[nodiscard]] SeatIndex held_seat(const Request& request) const;
  /// Throws a Refusal if every seat is taken.
  void check_free_seat() const;
  void check_not_removed(const Player& player) const;

  /// False if another socket has the better claim, and the sender is let in as a spectator.
  bool take_seat(const Request& request, const protocol::Join& join, SeatIndex index);
  /// Returns the seat that the viewer held, if any.
  std::optional<SeatIndex> vacate_seat_of(ViewerId viewer);
  /// One who has a seat is an insider, and an insider stays one until they leave.
  void admit(ViewerId viewer, std::optional<SeatIndex> seat, FollowedSeat follows = std::nullopt, bool insider = false);
  void replace_player(SeatIndex seat, const Player& player);
  [[nodiscard]] protocol::Encoded encode_frame(games::Viewpoint viewpoint, Tick tick,
                                               std::span<const std::int64_t> acks, std::string_view state) const;

  /// False for an input that has come before. Throws a Refusal for one that skips a number.
  static bool is_next(const protocol::Input& input, std::int64_t last);
  void list_moves(const Request& request, std::string_view moves);
  virtual void broadcast_frame();

  Header header_;
  ShardRouter* router_;
  std::vector<Seat> seats_;
  Viewers viewers_;
  std::size_t spectators_shown_ = 0;
  bool frame_due_ = false;
  bool moves_wanted_ = false;
  bool header_changed_ = false;
  /// Null unless it is large.
  std::unique_ptr<Roster> roster_;
};

Refusal seat_not_joined();
Refusal removed_by_host();

/// Throws a Refusal if nobody has that seat.
void check_seat_exists(const Header& header, FollowedSeat seat);

}  // namespace tickhall::matches
