#include "matches/play/lobby.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "games/round.hpp"
#include "matches/log/timeline.hpp"
#include "protocol/json.hpp"
#include "protocol/messages/hosts.hpp"
#include "protocol/messages/matches.hpp"
#include "protocol/unlisted.hpp"

namespace tickhall::matches {
namespace {

constexpr Tick ticks_between_renewals = lobby_lifetime / 3;

/// So that a lobby of any size sends about a thousand messages a second at most.
Tick ticks_between_announcements(std::size_t viewers) {
  return (ticks_per_second / 4) + (static_cast<Tick>(viewers) * ticks_per_second / 1000);
}

}  // namespace

std::string preview_state(const Header& header) {
  Header shown = header;
  if (is_large(header)) shown.players.clear();
  // It uses another seed, or whoever came first could study the real board.
  Json state = read_json(start_simulation(shown, {})->state());
  state["phase"] = "waiting";
  state.erase("starts_at");
  state.erase("ends_at");
  return dump(state);
}

Lobby::Lobby(Header header, std::string preview, Tick now, ShardRouter& router)
    : Match(std::move(header), router),
      preview_(std::move(preview)),
      acks_(seats_.size()),
      now_(now),
      renew_at_(now + ticks_between_renewals),
      kept_until_(seats_.size()) {
  note_presence();
}

void Lobby::run_tick(Tick now) {
  now_ = now;
  if (std::vector<SeatIndex> seats = overdue(); !seats.empty()) {
    free_seats(std::move(seats));
    seats_changed();
  } else if (ready()) {
    begin();
  } else if (now >= renew_at_ && attended()) {
    header_changed_ = true;
    renew_at_ = now + ticks_between_renewals;
  }
  if (has_begun()) return;
  if (!is_large(header_)) {
    if (frame_due_ || spectators() != spectators_shown_) broadcast_frame();
  } else if (orders_ == Orders::told && now >= announce_at_ && std::exchange(unannounced_, false)) {
    announce_at_ = now + ticks_between_announcements(viewers_.count());
    describe_to_all();
  }
}

std::optional<Tick> Lobby::next_due() const {
  std::optional<Tick> due = begins_at_;
  const auto by = [&](Tick tick) { due = std::min(due.value_or(tick), tick); };
  for (const SeatIndex seat : away_) by(*kept_until_[seat]);
  if (attended()) by(renew_at_);
  if (unannounced_) by(orders_ == Orders::told ? announce_at_ : now_ + 1);
  return due;
}

bool Lobby::player_changed(const Player& player) {
  if (!Match::player_changed(player)) return false;
  note_presence();
  announce();
  return true;
}

bool Lobby::hand_over(const PlayerId& guest, const Player& heir) {
  if (!Match::hand_over(guest, heir)) return false;
  header_changed_ = true;
  announce();
  return true;
}

Progress Lobby::take_progress(Tick now) {
  now_ = now;
  if (orders_ == Orders::unsaved) orders_ = Orders::saved;
  return {.match = header_.id};
}

void Lobby::tell_orders() {
  orders_ = Orders::told;
  tell_those_sent_out();
  announce();
}

void Lobby::dispatch(const Request& request, Tick now) {
  now_ = now;
  std::visit([&](const auto& command) { handle(request, command); }, request.command);
}

void Lobby::handle(const Request& request, const protocol::Join& join) {
  const std::optional<SeatIndex> own = seat_of(request.player->id);
  const bool seated = take_seat(request, join, own ? *own : seat_newcomer(*request.player));
  if (seated) seats_changed();
  if (!seated || unannounced_) viewers_.tell(request.from, describe(true));
}

void Lobby::handle(const Request& request, const protocol::Watch& watch) {
  check_seat_exists(header_, watch.seat);
  step_out(request.from, true);
  admit(request.from, std::nullopt, watch.seat < seats_.size() ? watch.seat : std::nullopt, request.insider);
  // It may have been stored long ago, and must not expire while its host has it open.
  if (request.player && is_hosted_by(header_, request.player->id)) header_changed_ = true;
  viewers_.tell(request.from, describe(viewers_.is_insider(request.from)));
}

void Lobby::handle(const Request& request, const protocol::Leave& leave) {
  viewers_.remove(request.from);
  step_out(request.from, leave.dropped);
}

void Lobby::handle(const Request& request, const protocol::Resign& /*resign*/) {
  check_seated(request);
  throw Refusal(errors::match_not_started, messages::resigning_in_lobby());
}

void Lobby::handle(const Request& request, const protocol::Input& input) {
  const SeatIndex seat = held_seat(request);
  if (!is_next(input, acks_[seat])) return;
  acks_[seat] = input.n;
  if (is_large(header_)) {
    viewers_.show_seat(request.from, frame(seat));
  } else {
    frame_due_ = true;
  }
  throw games::not_started();
}

void Lobby::handle(const Request& request, const protocol::Begin& /*begin*/) {
  check_host(request);
  if (seats_.size() - away_.size() < 2) {
    throw Refusal(errors::too_few_players, messages::too_few_players());
  }
  begin();
}

void Lobby::handle(const Request& request, const protocol::AddBots& bots) {
  check_host(request);
  const std::size_t wanted = std::min(seats_.size() + bots.count, header_.seats);
  for (std::size_t number = 0; seats_.size() < wanted; ++number) {
    if (const Player bot = house_bot(number); !seat_of(bot.id)) add_seat(bot);
  }
  seats_changed();
}

void Lobby::handle(const Request& request, const protocol::Remove& remove) {
  check_private_host(request);
  if (remove.player.empty()) check_seat_exists(header_, remove.seat);
  const PlayerId player = remove.player.empty() ? header_.players[remove.seat].id : remove.player;
  if (player == request.player->id) throw Refusal(errors::bad_request, messages::cannot_remove_oneself());
  const std::optional<SeatIndex> seat = seat_of(player);
  // One who has just left is kept out too, or leaving and coming back would dodge the host.
  if (!seat || !is_house_bot(header_.players[*seat])) {
    if (header_.removed.size() >= most_removed) {
      throw Refusal(errors::full, messages::too_many_removed({.most = most_removed}));
    }
    header_.removed.insert(player);
  }
  orders_ = Orders::unsaved;
  if (seat) send_out(*seat);
  seats_changed();
}

void Lobby::handle(const Request& request, const protocol::Lock& lock) {
  check_private_host(request);
  header_.locked = lock.locked;
  orders_ = Orders::unsaved;
  header_changed_ = true;
  announce();
}

void Lobby::check_private_host(const Request& request) const {
  check_host(request);
  if (header_.quick || header_.purpose != games::Purpose::plain) {
    throw Refusal(errors::not_host, messages::lobby_is_nobodys());
  }
}

SeatIndex Lobby::seat_newcomer(const Player& player) {
  check_not_removed(player);
  if (header_.locked) throw Refusal(errors::lobby_locked, messages::lobby_locked());
  return add_seat(player);
}

void Lobby::send_out(SeatIndex seat) {
  if (const auto holder = std::exchange(seats_[seat].holder, std::nullopt)) sent_out_.push_back(*holder);
  // A large lobby's last player fills a freed seat, and would become the host in a seat before the host's. So the host
  // moves to that seat, and the host's old one is freed.
  if (roster_ && host_ && seat < *host_) {
    const Player host = header_.players[*host_];
    replace_player(*host_, {.id = "", .kind = PlayerKind::house});
    replace_player(seat, host);
    std::swap(seats_[seat], seats_[*host_]);
    std::swap(acks_[seat], acks_[*host_]);
    free_seats({*host_});
    return admit(*seats_[seat].holder, seat);
  }
  free_seats({seat});
}

void Lobby::tell_those_sent_out() {
  for (const ViewerId viewer : std::exchange(sent_out_, {})) {
    viewers_.remove(viewer);
    viewers_.tell(viewer, protocol::encode(removed_by_host(), {header_.id}));
  }
}

void Lobby::check_host(const Request& request) const {
  if (is_hosted_by(header_, request.player->id)) return;
  const SeatIndex seat = own_seat(request);
  if (host_ != seat) throw Refusal(errors::not_host, messages::not_host());
  // The start frees the seats of those who are away, and would free the host's own.
  if (!seats_[seat].holder) throw seat_not_joined();
}

SeatIndex Lobby::add_seat(const Player& player) {
  // A quick match has absent players only after a restart, and they keep nobody out.
  if (header_.quick && seats_.size() == header_.seats) free_seats(away_);
  check_free_seat();
  header_.players.push_back(player);
  seats_.emplace_back();
  acks_.push_back(0);
  kept_until_.emplace_back();
  if (roster_) {
    roster_->add(player);
  } else {
    preview_ = preview_state(header_);
  }
  return seats_.size() - 1;
}

void Lobby::step_out(ViewerId viewer, bool keeps_seat) {
  const std::optional<SeatIndex> seat = vacate_seat_of(viewer);
  if (!seat) return;
  // Strangers are not kept waiting for one who may never come back.
  if (!keeps_seat || header_.quick) free_seats({*seat});
  seats_changed();
}

void Lobby::free_seats(std::vector<SeatIndex> freed) {
  if (freed.empty()) return;
  const auto bots = static_cast<std::size_t>(std::ranges::count_if(header_.players, is_house_bot));
  const auto is_person = [&](SeatIndex seat) { return !is_house_bot(header_.players[seat]); };
  const auto people = static_cast<std::size_t>(std::ranges::count_if(freed, is_person));
  if (!header_.host && people + bots == seats_.size()) {  // House bots do not stay by themselves.
    freed.resize(seats_.size());
    std::iota(freed.begin(), freed.end(), 0);
  }
  std::for_each(freed.rbegin(), freed.rend(), [this](SeatIndex seat) { remove_seat(seat); });
  if (!is_large(header_)) preview_ = preview_state(header_);
  for (SeatIndex seat = freed.front(); seat < seats_.size(); ++seat) {
    const bool moved = !is_large(header_) || std::ranges::binary_search(freed, seat);
    if (moved && seats_[seat].holder) admit(*seats_[seat].holder, seat);
  }
  for (const ViewerId follower : viewers_.followers_from(seats_.size())) admit(follower, std::nullopt);
}

/// Each player who moves must be told, so in a large lobby only the last does.
void Lobby::remove_seat(SeatIndex seat) {
  const auto remove = [&](auto& by_seat) {
    const auto gap = by_seat.begin() + static_cast<std::ptrdiff_t>(seat);
    if (roster_) std::iter_swap(gap, by_seat.end() - 1);
    by_seat.erase(roster_ ? by_seat.end() - 1 : gap);
  };
  remove(header_.players);
  remove(seats_);
  remove(acks_);
  remove(kept_until_);
  if (roster_) roster_->remove(seat);
}

std::vector<SeatIndex> Lobby::overdue() const {
  std::vector<SeatIndex> seats;
  std::ranges::copy_if(away_, std::back_inserter(seats), [&](SeatIndex seat) { return *kept_until_[seat] <= now_; });
  return seats;
}

/// Call it after every change of players or holders.
void Lobby::note_presence() {
  if (header_.host && header_.host->kind == PlayerKind::deleted) header_.host.reset();
  host_.reset();
  away_.clear();
  int present = 0;
  for (SeatIndex seat = 0; seat < seats_.size(); ++seat) {
    if (is_house_bot(header_.players[seat])) continue;
    if (!host_ && !header_.host && (seats_[seat].holder || !header_.quick)) host_ = seat;
    if (seats_[seat].holder) {
      ++present;
      kept_until_[seat].reset();
    } else {
      away_.push_back(seat);
      kept_until_[seat] = kept_until_[seat].value_or(now_ + seat_kept);
    }
  }
  if (!host_ && !header_.host) header_.locked = false;  // Nobody is left who could unlock it.
  full_ = seats_.size() == header_.seats && away_.empty();
  begins_at_ = header_.quick && present > 1 ? std::optional(begins_at_.value_or(now_ + quick_wait)) : std::nullopt;
}

void Lobby::seats_changed() {
  header_changed_ = true;
  frame_due_ = !is_large(header_);
  note_presence();
  ready() ? begin() : announce();
}

void Lobby::announce() {
  unannounced_ = is_large(header_) || orders_ != Orders::told;
  if (!unannounced_) describe_to_all();
}

void Lobby::begin() {
  tell_those_sent_out();
  // Nobody is made to play, and lose, while their socket is away.
  free_seats(away_);
  header_.waiting = false;
  unannounced_ = false;
  header_changed_ = true;
  note_presence();
  describe_to_all();
}

protocol::Encoded Lobby::frame(games::Viewpoint viewpoint) const {
  return encode_frame(viewpoint, 0, acks_, preview_);
}

void Lobby::describe_to_all() {
  viewers_.tell_all({describe(true), has_unlisted(header_) ? describe(false) : nullptr});
}

protocol::Encoded Lobby::describe(bool for_insider) const {
  const bool whole = for_insider || !has_unlisted(header_);
  const std::vector<Player> unnamed = whole ? std::vector<Player>() : for_outsiders(header_.players);
  const std::optional<Player> host = whole || !header_.host ? header_.host : for_outsiders(*header_.host);
  const bool counting = begins_at_ && !has_begun();
  return protocol::encode(
      protocol::Lobby{.match = header_.id,
                      .seats = header_.seats,
                      .players = whole ? header_.players : unnamed,
                      .away = away_,
                      .host = host_,
                      .hosted_by = host ? &*host : nullptr,
                      .quick = header_.quick,
                      .code = header_.code,
                      .ticks_left = counting ? std::optional(std::max<Tick>(*begins_at_ - now_, 0)) : std::nullopt,
                      .begun = has_begun(),
                      .locked = header_.locked});
}

}  // namespace tickhall::matches
