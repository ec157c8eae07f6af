#include "matches/play/match.hpp"

#include <algorithm>
#include <utility>

#include "matches/log/timeline.hpp"
#include "protocol/json.hpp"
#include "protocol/messages/hosts.hpp"
#include "protocol/messages/matches.hpp"
#include "protocol/unlisted.hpp"
#include "support/crypto.hpp"
#include "support/text.hpp"

namespace tickhall::matches {
namespace {

constexpr std::size_t longest_claim = 32;

Refusal seat_taken() {
  return {errors::seat_taken, messages::seat_taken()};
}

}  // namespace

Match::Match(Header header, ShardRouter& router)
    : header_(std::move(header)),
      router_(&router),
      seats_(header_.players.size()),
      viewers_(header_.id, router),
      roster_(is_large(header_) ? std::make_unique<Roster>(header_.players) : nullptr) {}

void Match::receive(const Request& request, Tick now) {
  try {
    dispatch(request, now);
  } catch (const Refusal& refusal) {
    router_->refuse(request, refusal);
  }
}

bool Match::player_changed(const Player& player) {
  const std::optional<SeatIndex> seat = seat_of(player.id);
  if (seat) replace_player(*seat, player);
  if (!is_hosted_by(header_, player.id)) return seat.has_value();
  header_.host = player;
  return true;
}

bool Match::hand_over(const PlayerId& guest, const Player& heir) {
  const bool hosts = is_hosted_by(header_, guest);
  if (hosts) header_.host = heir;
  const bool removed = header_.removed.erase(guest) > 0;
  if (removed) header_.removed.insert(heir.id);
  const std::optional<SeatIndex> seat = seat_of(guest);
  if (!seat || seat_of(heir.id)) return hosts || removed;
  replace_player(*seat, heir);
  return true;
}

void Match::replace_player(SeatIndex seat, const Player& player) {
  header_.players[seat] = player;
  if (roster_) roster_->replace(seat, player);
}

bool Match::hosts_without_a_seat(const PlayerId& player) const {
  return is_hosted_by(header_, player) && !seat_of(player);
}

bool Match::take_header_change() {
  return std::exchange(header_changed_, false);
}

std::size_t Match::seated_people() const {
  std::size_t people = 0;
  for (SeatIndex seat = 0; seat < seats_.size(); ++seat) {
    if (seats_[seat].holder && header_.players[seat].kind != PlayerKind::bot) ++people;
  }
  return people;
}

std::size_t Match::seated() const {
  return static_cast<std::size_t>(
      std::ranges::count_if(seats_, [](const Seat& seat) { return seat.holder.has_value(); }));
}

std::optional<SeatIndex> Match::seat_of(const PlayerId& player) const {
  if (roster_) return roster_->seat_of(player);
  const auto found = std::ranges::find(header_.players, player, &Player::id);
  if (found == header_.players.end()) return std::nullopt;
  return static_cast<SeatIndex>(found - header_.players.begin());
}

SeatIndex Match::own_seat(const Request& request) const {
  if (const std::optional<SeatIndex> seat = seat_of(request.player->id)) return *seat;
  throw Refusal(errors::not_seated, messages::not_seated());
}

void Match::check_seated_or_host(const Request& request) const {
  if (!is_hosted_by(header_, request.player->id)) check_seated(request);
}

SeatIndex Match::held_seat(const Request& request) const {
  const SeatIndex seat = own_seat(request);
  if (over()) throw match_is_over();
  if (!seats_[seat].holder) throw seat_not_joined();
  if (seats_[seat].holder != request.from) throw seat_taken();
  return seat;
}

void Match::check_free_seat() const {
  if (seats_.size() < header_.seats) return;
  throw Refusal(errors::match_full, messages::match_full());
}

void Match::check_not_removed(const Player& player) const {
  if (header_.removed.contains(player.id)) throw removed_by_host();
}

bool Match::take_seat(const Request& request, const protocol::Join& join, SeatIndex index) {
  Seat& seat = seats_[index];
  if (seat.holder && *seat.holder != request.from) {
    if (!join.claim.empty() && join.claim != seat.claim) {
      viewers_.tell(request.from, protocol::encode(seat_taken(), {header_.id}));
      admit(request.from, std::nullopt, std::nullopt, true);
      return false;
    }
    viewers_.admit({.viewer = *seat.holder, .insider = true});
    viewers_.tell(*seat.holder, protocol::encode(seat_taken(), {header_.id}));
  }
  // The joiner counts on from the acks, so what is not acknowledged yet must never apply.
  seat = {.holder = request.from,
          .claim = join.claim.empty() ? random_id() : std::string(first_bytes(join.claim, longest_claim))};
  admit(request.from, index);
  return true;
}

std::optional<SeatIndex> Match::vacate_seat_of(ViewerId viewer) {
  const auto held = std::ranges::find(seats_, viewer, &Seat::holder);
  if (held == seats_.end()) return std::nullopt;
  *held = {};
  return static_cast<SeatIndex>(held - seats_.begin());
}

void Match::admit(ViewerId viewer, std::optional<SeatIndex> seat, FollowedSeat follows, bool insider) {
  insider = insider || seat || viewers_.is_insider(viewer);
  const std::string_view claim = seat ? seats_[*seat].claim : std::string_view();
  const std::string players =
      roster_ ? roster_->json(insider) : dump(insider ? header_.players : for_outsiders(header_.players));
  viewers_.admit({viewer, seat ? std::optional(header_.players[*seat]) : std::nullopt, follows, insider});
  viewers_.tell(viewer, protocol::encode(protocol::Joined{header_.id, header_.game, header_.variant, header_.setup,
                                                          seat, players, claim, follows}));
  viewers_.tell(viewer, frame(seat ? seat : follows));
  viewers_.tell_reactions(viewer);
}

protocol::Encoded Match::encode_frame(games::Viewpoint viewpoint, Tick tick, std::span<const std::int64_t> acks,
                                      std::string_view state) const {
  const protocol::Phase phase = header_.waiting ? protocol::Phase::waiting : protocol::Phase::begun;
  return protocol::encode(
      protocol::Frame{header_.id, phase, tick, acks, spectators(), state, is_large(header_), viewpoint});
}

bool Match::is_next(const protocol::Input& input, std::int64_t last) {
  if (input.n <= last + 1) return input.n > last;
  throw Refusal(errors::out_of_order, messages::input_out_of_order({.given = input.n, .expected = last + 1}));
}

void Match::list_moves(const Request& request, std::string_view moves) {
  // The list must not be ahead of the frames, or a client that keeps it up from them counts a move twice.
  if (frame_due_) broadcast_frame();
  viewers_.tell(request.from, protocol::encode_moves(header_.id, moves, over()));
  moves_wanted_ = true;
}

void Match::broadcast_frame() {
  frame_due_ = false;
  spectators_shown_ = spectators();
  if (has_viewers()) viewers_.show(frame(std::nullopt));
}

void check_seat_exists(const Header& header, FollowedSeat seat) {
  if (!seat || *seat < header.players.size()) return;
  throw Refusal(errors::unknown_seat, messages::unknown_seat({.seat = *seat, .taken = header.players.size()}));
}

Refusal removed_by_host() {
  return {errors::removed, messages::removed_from_lobby()};
}

Refusal seat_not_joined() {
  return {errors::not_seated, messages::not_joined()};
}

}  // namespace tickhall::matches
