#include "matches/play/match.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "support/crypto.hpp"
#include "support/prefetch.hpp"

namespace tickhall::matches {
namespace {

constexpr Tick longest_hold = 30;
constexpr std::size_t longest_claim = 32;

/// Past either bound the oldest held input applies early, so none is lost.
bool overflows(const std::vector<protocol::Input>& held) {
  constexpr std::size_t most_held = 64;
  std::size_t bytes = 0;
  for (const protocol::Input& input : held) bytes += input.bytes;
  return held.size() > most_held || bytes > most_message_bytes;
}

Refusal seat_taken() {
  return {errors::seat_taken, "Another connection of yours has taken this seat."};
}

Refusal daily_is_hidden() {
  return {errors::spoiler, "A try at the daily challenge cannot be watched. Its replay opens when the day closes."};
}

}  // namespace

Match::Match(Header header, Timeline timeline, Tick now, ShardRouter& router)
    : header_(std::move(header)),
      timeline_(std::move(timeline)),
      now_(now),
      origin_(now - timeline_.tick()),
      router_(&router),
      seats_(header_.players.size()),
      viewers_(header_.id, router),
      lobby_(header_.waiting ? std::make_unique<Lobby>() : nullptr),
      lobby_saved_at_(now),
      last_frame_(timeline_.tick()) {
  if (lobby_) lobby_->count_heads(header_, seats_, now);
}

void Match::receive(const Request& request, Tick now) {
  catch_up(now);
  try {
    std::visit([&](const auto& command) { handle(request, command); }, request.command);
  } catch (const Refusal& refusal) {
    router_->refuse(request, refusal);
  }
}

void Match::run_tick(Tick now) {
  if (lobby_) {
    catch_up(now);
    run_lobby();
    if (frame_due_ || spectators() != spectators_shown_) broadcast_frame();
    return;
  }
  catch_up(now - 1);
  for (SeatIndex seat = 0; seat < seats_.size(); ++seat) release_inputs(seat);
  play_house_bots();
  const Tick tick = now - origin_;
  const games::Change change = timeline_.advance_to(tick);
  moved_ = moved_ || change != games::Change::none;

  const bool stale = change == games::Change::foreseeable || spectators() != spectators_shown_;
  if (frame_due_ || change == games::Change::news || (stale && tick - last_frame_ >= heartbeat)) broadcast_frame();
  // Its last frame may not show every move, and afterwards it cannot be asked.
  if (moves_wanted_ && over()) viewers_.tell_all(protocol::encode_moves(header_.id, simulation().moves(), true));
}

void Match::release_held(Tick now) {
  catch_up(now);
  for (SeatIndex seat = 0; seat < seats_.size(); ++seat) {
    for (protocol::Input& input : seats_[seat].held) input.tick = 0;
    release_inputs(seat);
  }
}

void Match::answer(const Fields& event, Tick now) {
  catch_up(now);
  timeline_.answer(event);
  frame_due_ = true;
}

std::optional<Tick> Match::next_due() const {
  if (lobby_) {
    const Tick next_save = lobby_saved_at_ + (lobby_lifetime / 3);
    return seated() > 0 ? std::min(lobby_->next_due().value_or(next_save), next_save) : lobby_->next_due();
  }
  std::optional<Tick> due = next_step_due();
  const auto by = [&](Tick tick) { due = std::min(due.value_or(tick), tick); };
  if (frame_due_ || (due && std::ranges::any_of(header_.players, is_house_bot))) by(timeline_.tick() + 1);
  if (spectators() != spectators_shown_) by(last_frame_ + heartbeat);
  for (const Seat& seat : seats_) {
    if (!seat.held.empty()) by(seat.held.front().tick);
  }
  return due ? std::optional(*due + origin_) : std::nullopt;
}

/// In the match's own ticks. Steps that can bring no news are put off until the next frame.
std::optional<Tick> Match::next_step_due() const {
  const std::optional<Tick> wake = timeline_.next_wake();
  const Tick next_frame = last_frame_ + heartbeat;
  if (!wake || *wake >= next_frame) return wake;
  return std::min(*wake + simulation().calm_steps(), next_frame);
}

void Match::prefetch_parts() const {
  constexpr std::size_t usual_simulation = 256;
  constexpr std::size_t start_of_a_socket = 64;
  prefetch(&simulation(), usual_simulation);
  prefetch(seats_.data(), sizeof(Seat));
  prefetch(header_.players.data(), sizeof(Player));
  prefetch(timeline_.acks().data());
  prefetch(viewers_.sole_player(), start_of_a_socket);
}

void Match::prefetch_parts_of_parts() const {
  simulation().prefetch_parts();
  if (const Viewer* viewer = viewers_.sole_player()) viewer->prefetch_parts();
}

void Match::player_changed(const Player& player) {
  if (!seat_of(player.id)) return;
  std::ranges::replace(header_.players, player.id, player, &Player::id);
  if (lobby_) viewers_.tell_all(lobby_->describe(header_, now_));
}

void Match::hand_over(const PlayerId& guest, const Player& heir) {
  const std::optional<SeatIndex> seat = seat_of(guest);
  if (!seat || seat_of(heir.id)) return;
  header_.players[*seat] = heir;
  if (!lobby_) return;
  header_changed_ = true;
  lobby_->count_heads(header_, seats_, now_);
  viewers_.tell_all(lobby_->describe(header_, now_));
}

bool Match::take_header_change() {
  return std::exchange(header_changed_, false);
}

Progress Match::take_progress(Tick now) {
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

std::vector<SeatIndex> Match::take_retired_seats() {
  std::vector<SeatIndex> retired;
  for (SeatIndex seat = 0; seat < seats_.size(); ++seat) {
    if (simulation().retired(seat)) retired.push_back(seat);
  }
  if (std::exchange(saved_as_retired_, retired.size()) == retired.size()) retired.clear();
  return retired;
}

std::size_t Match::seated() const {
  return static_cast<std::size_t>(
      std::ranges::count_if(seats_, [](const Seat& seat) { return seat.holder.has_value(); }));
}

void Match::handle(const Request& request, const protocol::Join& join) {
  if (comes_too_late(request, join)) return router_->too_late(request);
  const std::optional<SeatIndex> own = seat_of(request.player->id);
  const SeatIndex index = own ? *own : add_seat(*request.player);

  Seat& seat = seats_[index];
  if (seat.holder && *seat.holder != request.from) {
    if (!join.claim.empty() && join.claim != seat.claim) {
      viewers_.tell(request.from, protocol::encode(seat_taken(), {header_.id}));
      admit(request.from, std::nullopt);
      if (lobby_) viewers_.tell(request.from, lobby_->describe(header_, now_));
      return;
    }
    viewers_.admit(*seat.holder, std::nullopt);
    viewers_.tell(*seat.holder, protocol::encode(seat_taken(), {header_.id}));
  }
  // The joiner counts on from the acks, so what is not acknowledged yet must never apply.
  seat = {.holder = request.from, .claim = join.claim.empty() ? random_id() : join.claim.substr(0, longest_claim)};
  admit(request.from, index);
  apply_event(index, games::Event::returned);
  lobby_changed();
}

void Match::handle(const Request& request, const protocol::Watch& /*watch*/) {
  if (!may_see({}, facts_of(header_), games::MatchPart::frames)) throw daily_is_hidden();
  vacate_seat_of(request.from, games::Event::dropped);
  admit(request.from, std::nullopt);
  if (lobby_) viewers_.tell(request.from, lobby_->describe(header_, now_));
}

void Match::handle(const Request& request, const protocol::Leave& leave) {
  viewers_.dismiss(request.from);
  if (leave.dropped) note_lost_line(request.from);
  const bool keeps_seat = leave.dropped || is_solo(header_) || (leave.lobby && !lobby_);
  vacate_seat_of(request.from, keeps_seat ? games::Event::dropped : games::Event::left);
}

void Match::handle(const Request& request, const protocol::Silence& /*silence*/) {
  note_lost_line(request.from);
}

void Match::handle(const Request& request, const protocol::Resign& /*resign*/) {
  const SeatIndex seat = own_seat(request);
  if (lobby_) throw Refusal(errors::match_not_started, "This match has not started. Leave it to free your seat.");
  if (over()) throw match_is_over();
  seats_[seat].held.clear();
  apply_event(seat, games::Event::resigned);
}

void Match::handle(const Request& request, const protocol::Input& input) {
  const SeatIndex index = own_seat(request);
  if (over()) throw match_is_over();
  Seat& seat = seats_[index];
  if (!seat.holder) throw Refusal(errors::not_seated, "Join this match before you play in it.");
  if (*seat.holder != request.from) throw seat_taken();

  const std::int64_t expected = (seat.held.empty() ? timeline_.acks()[index] : seat.held.back().n) + 1;
  if (input.n < expected) return;
  if (input.n > expected) {
    throw Refusal(errors::out_of_order, fmt::format("Input {} came before input {}.", input.n, expected));
  }
  seat.held.push_back(input);
  seat.held.back().tick = lobby_ ? 0 : std::min(input.tick, timeline_.tick() + longest_hold);
  release_inputs(index);
}

void Match::handle(const Request& request, const protocol::ListMoves& /*list*/) {
  const games::ViewerFacts viewer{.seated = request.player && seat_of(request.player->id)};
  if (!may_see(viewer, facts_of(header_), games::MatchPart::moves)) throw daily_is_hidden();
  // The list must not be ahead of the frames, or a client that keeps it up from them counts a move twice.
  if (frame_due_) broadcast_frame();
  viewers_.tell(request.from, protocol::encode_moves(header_.id, simulation().moves(), over()));
  moves_wanted_ = true;
}

void Match::catch_up(Tick now) {
  now_ = now;
  if (lobby_) origin_ = now;
  timeline_.advance_to(now - origin_);
}

std::optional<SeatIndex> Match::seat_of(const PlayerId& player) const {
  const auto found = std::ranges::find(header_.players, player, &Player::id);
  if (found == header_.players.end()) return std::nullopt;
  return static_cast<SeatIndex>(found - header_.players.begin());
}

SeatIndex Match::own_seat(const Request& request) const {
  if (const std::optional<SeatIndex> seat = seat_of(request.player->id)) return *seat;
  throw Refusal(errors::not_seated, "You have no seat in this match.");
}

void Match::admit(ViewerId viewer, std::optional<SeatIndex> seat) {
  const std::string_view claim = seat ? seats_[*seat].claim : std::string_view();
  viewers_.admit(viewer, seat ? std::optional(header_.players[*seat]) : std::nullopt);
  viewers_.tell(viewer, protocol::encode(protocol::Joined{header_.id, header_.game, header_.variant, header_.setup,
                                                          seat, header_.players, claim}));
  viewers_.tell(viewer, frame());
}

void Match::vacate_seat_of(ViewerId viewer, games::Event event) {
  const auto held = std::ranges::find(seats_, viewer, &Seat::holder);
  if (held == seats_.end()) return;
  const auto seat = static_cast<SeatIndex>(held - seats_.begin());
  *held = {};
  apply_event(seat, event);
  // Strangers are not kept waiting for one who may never come back.
  if (lobby_ && (event == games::Event::left || header_.quick)) free_seats({header_.players[seat].id});
  lobby_changed();
}

void Match::note_lost_line(ViewerId viewer) {
  if (is_solo(header_) && seats_.front().holder == viewer) apply_event(0, games::Event::lost);
}

void Match::apply_event(SeatIndex seat, games::Event event) {
  if (timeline_.apply_event(seat, event)) frame_due_ = true;
}

// An input for the coming tick applies as it arrives, since nothing else can happen before that tick's step.
void Match::release_inputs(SeatIndex seat) {
  auto& [holder, claim, held] = seats_[seat];
  while (holder && !held.empty() && (held.front().tick <= timeline_.tick() + 1 || overflows(held))) {
    const protocol::Input input = std::move(held.front());
    held.erase(held.begin());
    frame_due_ = true;
    try {
      timeline_.apply(seat, input.n, input.action);
    } catch (const Refusal& refusal) {
      viewers_.tell(*holder, protocol::encode(refusal, {header_.id, input.n}));
    }
  }
}

void Match::play_house_bots() {
  for (SeatIndex seat = 0; seat < seats_.size(); ++seat) {
    if (!is_house_bot(header_.players[seat]) || over()) continue;
    const std::optional<std::string> action = simulation().house_action(timeline_.tick(), seat);
    if (!action) continue;
    timeline_.apply(seat, timeline_.acks()[seat] + 1, Fields::parse(*action));
    frame_due_ = true;
  }
}

protocol::Encoded Match::frame() const {
  const std::string state = timeline_.simulation().state();
  return protocol::encode(protocol::Frame{header_.id, timeline_.tick(), timeline_.acks(), spectators(), state});
}

void Match::broadcast_frame() {
  frame_due_ = false;
  last_frame_ = timeline_.tick();
  spectators_shown_ = spectators();
  if (has_viewers()) viewers_.show(frame());
}

}  // namespace tickhall::matches
