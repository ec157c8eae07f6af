#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "matches/store.hpp"
#include "matches/timeline.hpp"
#include "matches/traffic.hpp"

namespace tickhall::matches {

/// A row of the live list.
struct LiveMatch {
  MatchId id;
  std::string game;
  std::string variant;
  std::vector<Player> players;
  std::size_t spectators = 0;
  games::Outcome standing;
};

/// The order of the live list: the most watched first, and otherwise steady.
inline bool listed_before(std::size_t spectators, const MatchId& id, std::size_t other_spectators,
                          const MatchId& other_id) {
  return spectators != other_spectators ? spectators > other_spectators : id < other_id;
}

/// A match in memory: who holds its seats, who watches, and when they are due a frame. Only its shard touches it.
/// Ticks passed to it and returned by it are the shard's; the match's own start from 0.
class Match {
 public:
  Match(Header header, Timeline timeline, Tick now, Courier& courier);

  /// Between ticks, `now` being the last one run.
  void receive(const Request& request, Tick now);

  void run_tick(Tick now);

  /// Takes the event of the job that is wanted, between ticks.
  void answer(const Fields& event, Tick now);

  /// The next tick with anything to do. Call it after receive() or run_tick().
  [[nodiscard]] std::optional<Tick> next_due() const;

  void player_changed(const Player& player);
  Progress take_progress(Tick now);
  /// Sends every viewer a last message, and lets them go.
  void conclude(const protocol::Encoded& message);

  [[nodiscard]] const Header& header() const { return header_; }
  [[nodiscard]] const games::Simulation& simulation() const { return timeline_.simulation(); }
  [[nodiscard]] bool over() const { return timeline_.simulation().over(); }
  [[nodiscard]] bool has_progress() const { return moved_ || timeline_.has_log(); }
  [[nodiscard]] std::int64_t log_length() const { return timeline_.entries(); }
  [[nodiscard]] bool has_viewers() const { return !viewers_.empty(); }
  [[nodiscard]] bool live() const { return has_viewers() && !over() && seated() > 0; }
  [[nodiscard]] std::size_t spectators() const { return viewer_count_ - seated(); }
  [[nodiscard]] LiveMatch summary() const;

 private:
  struct Seat {
    std::optional<ViewerId> holder;
    /// Tells the holder coming back on a new socket from an older tab that slept through losing the seat.
    std::string claim;
    /// Inputs that wait for their tick, or behind one that does.
    std::vector<protocol::Input> held;
  };

  void handle(const Request& request, const protocol::Join& join);
  void handle(const Request& request, const protocol::Watch& watch);
  void handle(const Request& request, const protocol::Leave& leave);
  void handle(const Request& request, const protocol::Resign& resign);
  void handle(const Request& request, const protocol::Input& input);
  void handle(const Request& request, const protocol::ListMoves& list);

  [[nodiscard]] std::optional<SeatIndex> seat_of(const Request& request) const;
  [[nodiscard]] SeatIndex own_seat(const Request& request) const;
  [[nodiscard]] std::size_t seated() const;
  void admit(const Request& request, std::optional<SeatIndex> seat);
  void vacate_seat_of(ViewerId viewer);
  void notice(SeatIndex seat, games::Event event);
  void release_inputs(SeatIndex seat);
  void reply(ViewerId viewer, protocol::Encoded message);
  [[nodiscard]] protocol::Encoded frame() const;
  void broadcast_frame();

  Header header_;
  Timeline timeline_;
  /// The shard's tick when the match's was 0.
  Tick origin_;
  Courier* courier_;
  std::vector<Seat> seats_;
  /// Serials by shard, the seats' holders too.
  std::map<ShardIndex, std::set<std::uint64_t>> viewers_;
  std::size_t viewer_count_ = 0;

  bool frame_due_ = false;
  Tick last_frame_;
  std::size_t spectators_shown_ = 0;

  bool moved_ = false;
};

}  // namespace tickhall::matches
