#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "matches/delivery/viewers.hpp"
#include "matches/log/store.hpp"
#include "matches/log/timeline.hpp"
#include "matches/play/lobby.hpp"

namespace tickhall::matches {

/// A match in memory: who holds its seats, and when its viewers are due a frame. Only its shard touches it.
/// Ticks passed to it and returned by it are the shard's. The match's own stay at 0 until it begins.
class Match {
 public:
  Match(Header header, Timeline timeline, Tick now, ShardRouter& router);

  /// Between ticks, `now` being the last one run.
  void receive(const Request& request, Tick now);

  void run_tick(Tick now);

  /// Applies every input that waits for a later tick, between ticks.
  void release_held(Tick now);

  /// Takes the event of the job that is wanted, between ticks.
  void answer(const Fields& event, Tick now);

  /// The next tick with anything to do. Call it after receive() or run_tick().
  [[nodiscard]] std::optional<Tick> next_due() const;

  /// For one that will soon run: first the one, and a moment later the other.
  void prefetch_parts() const;
  void prefetch_parts_of_parts() const;

  void player_changed(const Player& player);
  void hand_over(const PlayerId& guest, const Player& heir);
  /// True if the header must be stored again.
  bool take_header_change();
  Progress take_progress(Tick now);
  /// Sends every viewer a last message, and lets them go.
  void conclude(const protocol::Encoded& message) { viewers_.conclude(message); }

  [[nodiscard]] const Header& header() const { return header_; }
  [[nodiscard]] const Timeline& timeline() const { return timeline_; }
  [[nodiscard]] const games::Simulation& simulation() const { return timeline_.simulation(); }
  [[nodiscard]] bool over() const { return timeline_.simulation().over(); }
  [[nodiscard]] bool has_progress() const { return moved_ || header_changed_ || timeline_.has_log(); }
  [[nodiscard]] bool has_viewers() const { return viewers_.count() > 0; }
  [[nodiscard]] std::size_t seated() const;
  [[nodiscard]] std::size_t spectators() const { return has_viewers() ? viewers_.count() - seated() : 0; }

 private:
  void handle(const Request& request, const protocol::Join& join);
  void handle(const Request& request, const protocol::Watch& watch);
  void handle(const Request& request, const protocol::Leave& leave);
  void handle(const Request& request, const protocol::Silence& silence);
  void handle(const Request& request, const protocol::Resign& resign);
  void handle(const Request& request, const protocol::Input& input);
  void handle(const Request& request, const protocol::ListMoves& list);

  void catch_up(Tick now);
  [[nodiscard]] std::optional<Tick> next_step_due() const;
  [[nodiscard]] std::optional<SeatIndex> seat_of(const PlayerId& player) const;
  [[nodiscard]] SeatIndex own_seat(const Request& request) const;
  void admit(ViewerId viewer, std::optional<SeatIndex> seat);
  void vacate_seat_of(ViewerId viewer, games::Event event);
  void note_lost_line(ViewerId viewer);
  void apply_event(SeatIndex seat, games::Event event);
  void release_inputs(SeatIndex seat);
  void play_house_bots();
  std::vector<SeatIndex> take_retired_seats();
  [[nodiscard]] protocol::Encoded frame() const;
  void broadcast_frame();

  // Until it begins. These are in match_lobby.cpp.
  void handle(const Request& request, const protocol::Begin& begin);
  void handle(const Request& request, const protocol::AddBots& bots);
  [[nodiscard]] bool takes_order(const Request& request) const;
  [[nodiscard]] bool comes_too_late(const Request& request, const protocol::Join& join) const;
  SeatIndex add_seat(const Player& player);
  void free_seats(const std::vector<PlayerId>& players);
  void free_absent_seats();
  void lobby_changed();
  void run_lobby();
  void begin();

  Header header_;
  Timeline timeline_;
  Tick now_;
  /// The shard's tick when the match's was 0.
  Tick origin_;
  ShardRouter* router_;
  Seats seats_;
  Viewers viewers_;
  /// Null once the match has begun.
  std::unique_ptr<Lobby> lobby_;
  Tick lobby_saved_at_;

  Tick last_frame_;
  std::size_t spectators_shown_ = 0;
  bool frame_due_ = false;
  bool moves_wanted_ = false;

  bool moved_ = false;
  bool header_changed_ = false;
  bool saved_as_played_ = false;
  std::size_t saved_as_retired_ = 0;
};

}  // namespace tickhall::matches
