#include "matches/play/running_match.hpp"

#include <algorithm>
#include <utility>

#include "protocol/messages/hosts.hpp"
#include "protocol/messages/matches.hpp"
#include "support/prefetch.hpp"

namespace tickhall::matches {
namespace {

constexpr Tick longest_hold = 30;
constexpr Tick most_ticks_ahead = ticks_per_second;

/// Past either bound the oldest held input applies early, so none is lost.
bool overflows(const std::vector<protocol::Input>& held) {
  constexpr std::size_t most_held = 64;
  std::size_t bytes = 0;
  for (const protocol::Input& input : held) bytes += input.bytes;
  return held.size() > most_held || bytes > most_message_bytes;
}

std::unique_ptr<ViewSchedule> schedule_views(const Timeline& timeline) {
  const games::Simulation& simulation = timeline.simulation();
  const std::optional<Tick> interval = simulation.view_interval();
  return interval ? std::make_unique<ViewSchedule>(timeline.acks().size(), *interval, simulation.turn_based())
                  : nullptr;
}

}  // namespace

RunningMatch::RunningMatch(Header header, Timeline timeline, Tick now, ShardRouter& router)
    : Match(std::move(header), router),
      timeline_(std::move(timeline)),
      views_(schedule_views(timeline_)),
      origin_(now - timeline_.tick()),
      last_input_(now),
      last_frame_(timeline_.tick()) {}

RunningMatch::RunningMatch(Lobby&& lobby, Timeline timeline, Tick now)
    : Match(std::move(lobby)),
      timeline_(std::move(timeline)),
      views_(schedule_views(timeline_)),
      origin_(now),
      last_input_(now) {}

void RunningMatch::run_tick(Tick now) {
  catch_up(now - 1);
  for (SeatIndex seat = 0; seat < seats_.size(); ++seat) release_inputs(seat);
  play_house_bots();
  // A match that is ahead waits for the shard, unless something has been logged on its next tick.
  play_tick(std::max(now - origin_, timeline_.tick() + (frame_due_ ? 1 : 0)));
  // Its last frame may not show every move, and afterwards it cannot be asked.
  if (moves_wanted_ && over()) viewers_.tell_all({protocol::encode_moves(header_.id, simulation().moves(), true)});
}

void RunningMatch::play_tick(Tick tick) {
  const games::Change change = timeline_.advance_to(tick);
  moved_ = moved_ || change != games::Change::none;

  const bool stale = change == games::Change::foreseeable || spectators() != spectators_shown_;
  if (views_) {
    show_views(change);
  } else if (frame_due_ || change == games::Change::news || (stale && tick - last_frame_ >= heartbeat)) {
    broadcast_frame();
  }
}

void RunningMatch::release_held(Tick now) {
  catch_up(now);
  for (SeatIndex seat = 0; seat < seats_.size(); ++seat) {
    for (protocol::Input& input : seats_[seat].held) input.tick = 0;
    release_inputs(seat);
  }
}

void RunningMatch::answer(const Fields& event, Tick now) {
  catch_up(now);
  note_change_by(simulation().job_seat());
  timeline_.answer(event);
}

void RunningMatch::give_up_job(Tick now) {
  catch_up(now);
  const SeatIndex seat = simulation().job_seat();
  note_change_by(seat);
  timeline_.give_up_job();
  if (const std::optional<ViewerId> holder = seats_[seat].holder) {
    viewers_.tell(*holder, protocol::encode(Refusal(errors::job_failed, messages::job_failed()), {header_.id}));
  }
}

std::optional<Tick> RunningMatch::next_due() const {
  std::optional<Tick> due = next_step_due();
  const auto by = [&](Tick tick) { due = std::min(due.value_or(tick), tick); };
  if (frame_due_ || (due && std::ranges::any_of(header_.players, is_house_bot))) by(timeline_.tick() + 1);
  if (spectators() != spectators_shown_) by(last_frame_ + heartbeat);
  if (const std::optional<Tick> view = views_ ? views_->next_due() : std::nullopt) by(*view);
  for (const Seat& seat : seats_) {
    if (!seat.held.empty()) by(seat.held.front().tick);
  }
  return due ? std::optional(*due + origin_) : std::nullopt;
}

/// In the match's own ticks. Steps that can bring no news are put off until the next frame.
std::optional<Tick> RunningMatch::next_step_due() const {
  const std::optional<Tick> wake = timeline_.next_wake();
  const Tick next_frame = last_frame_ + heartbeat;
  if (!wake || *wake >= next_frame) return wake;
  return std::min(*wake + simulation().calm_steps(), next_frame);
}

bool RunningMatch::rests(Tick now) const {
  constexpr Tick longest_thought = 30 * ticks_per_second;
  return simulation().turn_based() ? now - last_input_ > longest_thought : !timeline_.next_wake();
}

void RunningMatch::prefetch_parts() const {
  constexpr std::size_t usual_simulation = 256;
  constexpr std::size_t start_of_a_socket = 64;
  prefetch(&simulation(), usual_simulation);
  prefetch(seats_.data(), sizeof(Seat));
  prefetch(header_.players.data(), sizeof(Player));
  prefetch(timeline_.acks().data());
  prefetch(viewers_.sole_player(), start_of_a_socket);
}

void RunningMatch::prefetch_parts_of_parts() const {
  if (const Viewer* viewer = viewers_.sole_player()) viewer->prefetch_parts();
}

Progress RunningMatch::take_progress(Tick now) {
  catch_up(now);  // The time at rest is counted on from the moment of saving.
  moved_ = false;
  const bool played = is_solo(header_) && simulation().played();
  return {.match = header_.id,
          .tick = timeline_.tick(),
          .log = timeline_.take_log(),
          .entries = timeline_.entries(),
          .outcome = over() ? std::optional(timeline_.outcome()) : std::nullopt,
          .first_move = played && !std::exchange(saved_as_played_, true),
          .retired = take_retired_seats()};
}

std::vector<SeatIndex> RunningMatch::take_retired_seats() {
  std::vector<SeatIndex> retired;
  for (SeatIndex seat = 0; seat < seats_.size(); ++seat) {
    if (!simulation().retired(seat)) continue;
    saved_as_retired_.resize(seats_.size());
    if (!saved_as_retired_[seat]) retired.push_back(seat);
    saved_as_retired_[seat] = true;
  }
  return retired;
}

void RunningMatch::dispatch(const Request& request, Tick now) {
  catch_up(now);
  std::visit([&](const auto& command) { handle(request, command); }, request.command);
  if (request.early_answer && simulation().turn_based() && timeline_.tick() < now - origin_ + most_ticks_ahead) {
    answer_early(own_seat(request));
  }
}

void RunningMatch::handle(const Request& request, const protocol::Join& join) {
  const std::optional<SeatIndex> own = seat_of(request.player->id);
  if (!own) check_not_removed(*request.player);
  // A player who has just left this quick match wants the next. Only its holder can be repeating their request.
  const bool wants_next = own && join.via == protocol::Join::Via::quick && seats_[*own].holder != request.from;
  if (wants_next || (!own && is_gathered(request))) return router_->too_late(request);
  if (!own) {
    check_free_seat();
    throw Refusal(errors::match_started, messages::match_started());
  }
  if (take_seat(request, join, *own)) apply_event(*own, games::Event::returned);
}

void RunningMatch::handle(const Request& request, const protocol::Remove& /*remove*/) {
  check_seated_or_host(request);
  throw Refusal(errors::match_started, messages::too_late_to_remove());
}

void RunningMatch::handle(const Request& request, const protocol::Watch& watch) {
  check_seat_exists(header_, watch.seat);
  step_out(request.from, games::Event::dropped);
  admit(request.from, std::nullopt, watch.seat, request.insider);
}

void RunningMatch::handle(const Request& request, const protocol::Leave& leave) {
  viewers_.remove(request.from);
  if (leave.dropped) note_lost_line(request.from);
  const bool keeps_seat = leave.dropped || leave.lobby || is_solo(header_);
  step_out(request.from, keeps_seat ? games::Event::dropped : games::Event::left);
}

void RunningMatch::handle(const Request& request, const protocol::Resign& /*resign*/) {
  const SeatIndex seat = own_seat(request);
  if (over()) throw match_is_over();
  seats_[seat].held.clear();
  apply_event(seat, games::Event::resigned);
}

void RunningMatch::handle(const Request& request, const protocol::Input& input) {
  const SeatIndex seat = held_seat(request);
  std::vector<protocol::Input>& held = seats_[seat].held;
  if (!is_next(input, held.empty() ? timeline_.acks()[seat] : held.back().n)) return;
  last_input_ = origin_ + timeline_.tick();
  held.push_back(input);
  held.back().tick = std::min(input.tick, timeline_.tick() + longest_hold);
  release_inputs(seat);
}

void RunningMatch::handle(const Request& request, const protocol::ListMoves& /*list*/) {
  list_moves(request, simulation().moves());
}

void RunningMatch::step_out(ViewerId viewer, games::Event event) {
  if (const std::optional<SeatIndex> seat = vacate_seat_of(viewer)) apply_event(*seat, event);
}

void RunningMatch::note_lost_line(ViewerId viewer) {
  if (is_solo(header_) && seats_.front().holder == viewer) apply_event(0, games::Event::lost);
}

void RunningMatch::apply_event(SeatIndex seat, games::Event event) {
  if (timeline_.apply_event(seat, event)) note_change_by(seat);
}

// An input for the coming tick applies as it arrives, since nothing else can happen before that tick's step.
void RunningMatch::release_inputs(SeatIndex seat) {
  auto& [holder, claim, held] = seats_[seat];
  while (holder && !held.empty() && (held.front().tick <= timeline_.tick() + 1 || overflows(held))) {
    const protocol::Input input = std::move(held.front());
    held.erase(held.begin());
    note_change_by(seat);
    try {
      timeline_.apply(seat, input.n, input.action);
    } catch (const Refusal& refusal) {
      viewers_.tell(*holder, protocol::encode(refusal, {header_.id, input.n}));
    }
  }
}

void RunningMatch::play_house_bots() {
  for (SeatIndex seat = 0; seat < seats_.size(); ++seat) {
    if (!is_house_bot(header_.players[seat]) || over()) continue;
    const std::optional<std::string> action = simulation().house_action(timeline_.tick(), seat);
    if (!action) continue;
    timeline_.apply(seat, timeline_.acks()[seat] + 1, Fields::parse(*action));
    note_change_by(seat);
  }
}

void RunningMatch::note_change_by(SeatIndex seat) {
  if (views_) return views_->note_change_by(seat);
  frame_due_ = true;
}

// The frame bears the tick on which the input is logged, as it would if it had waited for that.
void RunningMatch::answer_early(SeatIndex seat) {
  const Tick tick = timeline_.tick() + 1;
  if (views_) {  // The other seats may still act on that tick.
    last_frame_ = tick;
    show_player_if_due(seat, tick);
  } else if (frame_due_) {
    play_tick(tick);
  }
}

void RunningMatch::show_views(games::Change change) {
  if (change == games::Change::news || over()) views_->note_news();
  if (change == games::Change::foreseeable || spectators() != spectators_shown_) views_->note_change();
  spectators_shown_ = spectators();
  for (SeatIndex seat = 0; seat < seats_.size(); ++seat) {
    if (simulation().retired(seat)) views_->note_retired(seat);
  }
  const Tick tick = timeline_.tick();
  for (SeatIndex seat = 0; seat < seats_.size(); ++seat) show_player_if_due(seat, tick);
  for (SeatIndex seat = 0; seat < seats_.size(); ++seat) {
    if (views_->take_due_for_followers(seat, tick)) show_spectators(seat);
  }
  if (views_->take_due_for_overview(tick, simulation().overview_interval().value_or(1))) show_spectators(std::nullopt);
}

void RunningMatch::show_player_if_due(SeatIndex seat, Tick tick) {
  if (!views_->take_due_for_player(seat, tick)) return;
  if (const std::optional<ViewerId> holder = seats_[seat].holder) viewers_.show_seat(*holder, frame(seat));
}

void RunningMatch::show_spectators(FollowedSeat follows) {
  if (viewers_.has_spectators_of(follows)) viewers_.show_spectators(follows, frame(follows));
}

protocol::Encoded RunningMatch::frame(games::Viewpoint viewpoint) const {
  const std::string state = views_ ? simulation().view(viewpoint) : simulation().state();
  return encode_frame(viewpoint, std::max(timeline_.tick(), last_frame_), timeline_.acks(), state);
}

void RunningMatch::broadcast_frame() {
  if (views_) {
    frame_due_ = false;
    return show_views(games::Change::news);
  }
  last_frame_ = timeline_.tick();
  Match::broadcast_frame();
}

}  // namespace tickhall::matches
