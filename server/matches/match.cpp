#include "matches/match.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "support/crypto.hpp"

namespace tickhall::matches {
namespace {

/// The longest time between frames while anything moves.
constexpr Tick heartbeat = 12;
constexpr Tick longest_hold = 30;
constexpr std::size_t longest_claim = 32;

/// Past either bound the oldest held input applies early, so none is lost.
bool overflows(const std::vector<protocol::Input>& held) {
  constexpr std::size_t most_held = 64;
  std::size_t bytes = 0;
  for (const protocol::Input& input : held) bytes += input.bytes;
  return held.size() > most_held || bytes > max_message_bytes;
}

Refusal seat_taken() {
  return {errors::seat_taken, "Another connection of yours has taken this seat."};
}

}  // namespace

Match::Match(Header header, Timeline timeline, Tick now, Courier& courier)
    : header_(std::move(header)),
      timeline_(std::move(timeline)),
      origin_(now - timeline_.tick()),
      courier_(&courier),
      seats_(header_.players.size()),
      last_frame_(timeline_.tick()) {}

void Match::receive(const Request& request, Tick now) {
  timeline_.advance_to(now - origin_);
  try {
    std::visit([&](const auto& command) { handle(request, command); }, request.command);
  } catch (const Refusal& refusal) {
    courier_->refuse(request, refusal);
  }
}

void Match::run_tick(Tick now) {
  const Tick tick = now - origin_;
  timeline_.advance_to(tick - 1);
  for (SeatIndex seat = 0; seat < seats_.size(); ++seat) release_inputs(seat);
  const games::Change change = timeline_.advance_to(tick);
  moved_ = moved_ || change != games::Change::none;

  const bool stale = change == games::Change::foreseeable || spectators() != spectators_shown_;
  if (frame_due_ || change == games::Change::news || (stale && tick - last_frame_ >= heartbeat)) broadcast_frame();
}

void Match::answer(const Fields& event, Tick now) {
  timeline_.advance_to(now - origin_);
  timeline_.answer(event);
  frame_due_ = true;
}

std::optional<Tick> Match::next_due() const {
  std::optional<Tick> due = timeline_.next_wake();
  const auto by = [&](Tick tick) { due = std::min(due.value_or(tick), tick); };
  if (frame_due_) by(timeline_.tick() + 1);
  if (spectators() != spectators_shown_) by(last_frame_ + heartbeat);
  for (const Seat& seat : seats_) {
    if (!seat.held.empty()) by(seat.held.front().tick);
  }
  return due ? std::optional(*due + origin_) : std::nullopt;
}

void Match::player_changed(const Player& player) {
  std::ranges::replace(header_.players, player.id, player, &Player::id);
}

Progress Match::take_progress(Tick now) {
  timeline_.advance_to(now - origin_);  // The time at rest is counted on from the moment of saving.
  moved_ = false;
  return {.match = header_.id,
          .tick = timeline_.tick(),
          .log = timeline_.take_log(),
          .entries = timeline_.entries(),
          .outcome = over() ? std::optional(timeline_.simulation().outcome()) : std::nullopt};
}

void Match::conclude(const protocol::Encoded& message) {
  for (const auto& [shard, serials] : std::exchange(viewers_, {}))
    courier_->deliver(shard, {header_.id, Conclusion{message}});
}

LiveMatch Match::summary() const {
  return {header_.id, header_.game, header_.variant, header_.players, spectators(), timeline_.simulation().outcome()};
}

void Match::handle(const Request& request, const protocol::Join& join) {
  const std::optional<SeatIndex> index = seat_of(request);
  if (!index) throw Refusal(errors::match_full, "Every seat of this match is somebody else's. You can watch it.");

  Seat& seat = seats_[*index];
  if (seat.holder && *seat.holder != request.from) {
    if (!join.claim.empty() && join.claim != seat.claim) {
      reply(request.from, protocol::encode(seat_taken(), {header_.id}));
      admit(request, std::nullopt);
      return;
    }
    courier_->deliver(seat.holder->shard, {header_.id, Admission{*seat.holder, false}});
    reply(*seat.holder, protocol::encode(seat_taken(), {header_.id}));
  }
  // The joiner counts on from the acks, so what is not acknowledged yet must never apply.
  seat = {.holder = request.from, .claim = join.claim.empty() ? random_id() : join.claim.substr(0, longest_claim)};
  admit(request, index);
}

void Match::handle(const Request& request, const protocol::Watch& /*watch*/) {
  vacate_seat_of(request.from);
  admit(request, std::nullopt);
}

void Match::handle(const Request& request, const protocol::Leave& /*leave*/) {
  vacate_seat_of(request.from);
  const auto shard = viewers_.find(request.from.shard);
  if (shard == viewers_.end() || shard->second.erase(request.from.serial) == 0) return;
  if (shard->second.empty()) viewers_.erase(shard);
  --viewer_count_;
  courier_->deliver(request.from.shard, {header_.id, Dismissal{request.from}});
}

void Match::handle(const Request& request, const protocol::Resign& /*resign*/) {
  const SeatIndex seat = own_seat(request);
  if (over()) throw match_is_over();
  seats_[seat].held.clear();
  notice(seat, games::Event::resigned);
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
  seat.held.back().tick = std::min(input.tick, timeline_.tick() + longest_hold);
  release_inputs(index);
}

void Match::handle(const Request& request, const protocol::ListMoves& /*list*/) {
  // The list must not be ahead of the frames, or a client that keeps it up from them counts a move twice.
  if (frame_due_) broadcast_frame();
  reply(request.from, protocol::encode_moves(header_.id, timeline_.simulation().moves()));
}

std::optional<SeatIndex> Match::seat_of(const Request& request) const {
  const auto found = std::ranges::find(header_.players, request.player->id, &Player::id);
  if (found == header_.players.end()) return std::nullopt;
  return static_cast<SeatIndex>(found - header_.players.begin());
}

SeatIndex Match::own_seat(const Request& request) const {
  if (const std::optional<SeatIndex> seat = seat_of(request)) return *seat;
  throw Refusal(errors::not_seated, "You have no seat in this match.");
}

std::size_t Match::seated() const {
  return static_cast<std::size_t>(
      std::ranges::count_if(seats_, [](const Seat& seat) { return seat.holder.has_value(); }));
}

void Match::admit(const Request& request, std::optional<SeatIndex> seat) {
  if (viewers_[request.from.shard].insert(request.from.serial).second) ++viewer_count_;
  const std::string_view claim = seat ? seats_[*seat].claim : std::string_view();
  courier_->deliver(request.from.shard, {header_.id, Admission{request.from, seat.has_value()}});
  reply(request.from, protocol::encode(protocol::Joined{header_.id, header_.game, header_.variant, header_.setup, seat,
                                                        header_.players, claim}));
  reply(request.from, frame());
}

void Match::vacate_seat_of(ViewerId viewer) {
  for (SeatIndex seat = 0; seat < seats_.size(); ++seat) {
    if (seats_[seat].holder != viewer) continue;
    seats_[seat] = {};
    notice(seat, games::Event::dropped);
  }
}

void Match::notice(SeatIndex seat, games::Event event) {
  if (timeline_.notice(seat, event)) frame_due_ = true;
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
      reply(*holder, protocol::encode(refusal, {header_.id, input.n}));
    }
  }
}

void Match::reply(ViewerId viewer, protocol::Encoded message) {
  courier_->deliver(viewer.shard, {header_.id, Reply{viewer, std::move(message)}});
}

protocol::Encoded Match::frame() const {
  const std::string state = timeline_.simulation().state();
  return protocol::encode(protocol::Frame{header_.id, timeline_.tick(), timeline_.acks(), spectators(), state});
}

void Match::broadcast_frame() {
  frame_due_ = false;
  last_frame_ = timeline_.tick();
  spectators_shown_ = spectators();
  if (viewers_.empty()) return;
  const protocol::Encoded encoded = frame();
  for (const auto& [shard, serials] : viewers_) courier_->deliver(shard, {header_.id, Broadcast{encoded}});
}

}  // namespace tickhall::matches
