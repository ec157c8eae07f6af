#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "matches/log/timeline.hpp"
#include "matches/play/lobby.hpp"
#include "matches/play/match.hpp"
#include "matches/play/view_schedule.hpp"

namespace tickhall::matches {

/// A match that has begun: it gives inputs to its Timeline, and decides when its viewers are due a frame.
class RunningMatch final : public Match {
 public:
  RunningMatch(Header header, Timeline timeline, Tick now, ShardRouter& router);
  /// Takes over the seats and viewers of a lobby that has begun.
  RunningMatch(Lobby&& lobby, Timeline timeline, Tick now);

  void run_tick(Tick now) override;
  [[nodiscard]] std::optional<Tick> next_due() const override;
  Progress take_progress(Tick now) override;
  void broadcast_frame() override;

  /// Applies every input that waits for a later tick, between ticks.
  void release_held(Tick now);

  /// Takes the event of the job that is wanted, between ticks.
  void answer(const Fields& event, Tick now);
  /// Call it in place of answer() for a job that keeps failing. Its player is told.
  void give_up_job(Tick now);

  /// For a match that will soon run. The second follows pointers that the first has fetched.
  void prefetch_parts() const;
  void prefetch_parts_of_parts() const;

  /// There is nothing to see of it: it is paused, or its players have long made no move.
  [[nodiscard]] bool rests(Tick now) const;

  [[nodiscard]] const Timeline& timeline() const { return timeline_; }
  [[nodiscard]] const games::Simulation& simulation() const { return timeline_.simulation(); }
  [[nodiscard]] bool over() const override { return simulation().over(); }
  [[nodiscard]] bool has_progress() const override { return moved_ || header_changed_ || timeline_.has_log(); }

 private:
  void dispatch(const Request& request, Tick now) override;
  void handle(const Request& request, const protocol::Join& join);
  void handle(const Request& request, const protocol::Watch& watch);
  void handle(const Request& request, const protocol::Leave& leave);
  void handle(const Request& request, const protocol::Silence& /*silence*/) { note_lost_line(request.from); }
  void handle(const Request& request, const protocol::Resign& resign);
  void handle(const Request& request, const protocol::Input& input);
  void handle(const Request& /*request*/, const protocol::React& react) { viewers_.count_reaction(react); }
  void handle(const Request& request, const protocol::ListMoves& list);
  // These commands for a lobby may have been sent just before it began, so they are ignored and not refused.
  void handle(const Request& request, const protocol::Begin& /*begin*/) { check_seated_or_host(request); }
  void handle(const Request& request, const protocol::AddBots& /*bots*/) { check_seated_or_host(request); }
  void handle(const Request& request, const protocol::Lock& /*lock*/) { check_seated_or_host(request); }
  void handle(const Request& request, const protocol::Remove& remove);

  void catch_up(Tick now) { timeline_.advance_to(now - origin_); }
  [[nodiscard]] std::optional<Tick> next_step_due() const;
  void step_out(ViewerId viewer, games::Event event);
  void note_lost_line(ViewerId viewer);
  void apply_event(SeatIndex seat, games::Event event);
  void release_inputs(SeatIndex seat);
  void play_house_bots();
  std::vector<SeatIndex> take_retired_seats();
  void note_change_by(SeatIndex seat);
  void answer_early(SeatIndex seat);
  void play_tick(Tick tick);
  void show_views(games::Change change);
  void show_player_if_due(SeatIndex seat, Tick tick);
  void show_spectators(FollowedSeat follows);
  [[nodiscard]] protocol::Encoded frame(games::Viewpoint viewpoint) const override;

  Timeline timeline_;
  /// Null if all viewers share one view, as in most matches.
  std::unique_ptr<ViewSchedule> views_;
  /// The shard's tick when the match's own was 0. Early answers can take the timeline ahead of that for a moment.
  Tick origin_;
  /// The shard's tick of the last input, or else of when this was made.
  Tick last_input_;
  /// No frame may bear an earlier tick. After a seat's early answer it is the coming one.
  Tick last_frame_ = 0;
  bool moved_ = false;
  bool saved_as_played_ = false;
  /// By seat. Empty until a seat has retired.
  std::vector<bool> saved_as_retired_;
};

}  // namespace tickhall::matches
