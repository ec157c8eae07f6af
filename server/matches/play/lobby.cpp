#include "matches/play/lobby.hpp"

#include <algorithm>
#include <utility>

#include "games/round.hpp"
#include "matches/log/timeline.hpp"
#include "protocol/json.hpp"
#include "protocol/messages/matches.hpp"

namespace tickhall::matches {
namespace {

constexpr Tick ticks_between_renewals = lobby_lifetime / 3;

}  // namespace

std::string preview_state(const Header& header) {
  // Boards of another seed, or whoever came first could study the real one.
  Json state = Json::parse(start_simulation(header, {})->state());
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
      renew_at_(now + ticks_between_renewals) {
  note_presence();
}

void Lobby::run_tick(Tick now) {
  now_ = now;
  if (const std::vector<PlayerId> players = overdue(now); !players.empty()) {
    free_seats(players);
    seats_changed();
  } else if (ready()) {
    begin();
  } else if (seated() > 0 && now >= renew_at_) {
    header_changed_ = true;
    renew_at_ = now + ticks_between_renewals;
  }
  if (!has_begun() && (frame_due_ || spectators() != spectators_shown_)) broadcast_frame();
}

std::optional<Tick> Lobby::next_due() const {
  std::optional<Tick> due = begins_at_;
  const auto by = [&](Tick tick) { due = std::min(due.value_or(tick), tick); };
  for (const auto& [player, until] : kept_until_) by(until);
  if (seated() > 0) by(renew_at_);
  return due;
}

bool Lobby::player_changed(const Player& player) {
  if (!Match::player_changed(player)) return false;
  viewers_.tell_all(describe());
  return true;
}

bool Lobby::hand_over(const PlayerId& guest, const Player& heir) {
  if (!Match::hand_over(guest, heir)) return false;
  header_changed_ = true;
  note_presence();
  viewers_.tell_all(describe());
  return true;
}

Progress Lobby::take_progress(Tick now) {
  now_ = now;
  return {.match = header_.id};
}

void Lobby::dispatch(const Request& request, Tick now) {
  now_ = now;
  std::visit([&](const auto& command) { handle(request, command); }, request.command);
}

void Lobby::handle(const Request& request, const protocol::Join& join) {
  const std::optional<SeatIndex> own = seat_of(request.player->id);
  if (take_seat(request, join, own ? *own : add_seat(*request.player))) return seats_changed();
  viewers_.tell(request.from, describe());
}

void Lobby::handle(const Request& request, const protocol::Watch& /*watch*/) {
  step_out(request.from, true);
  admit(request.from, std::nullopt);
  viewers_.tell(request.from, describe());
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
  std::int64_t& ack = acks_[held_seat(request)];
  if (!is_next(input, ack)) return;
  ack = input.n;
  frame_due_ = true;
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

void Lobby::check_host(const Request& request) const {
  const SeatIndex seat = own_seat(request);
  if (host_ != seat) throw Refusal(errors::not_host, messages::not_host());
  // The start frees the seats of those who are away, and would free the host's own.
  if (!seats_[seat].holder) throw seat_not_joined();
}

SeatIndex Lobby::add_seat(const Player& player) {
  // A quick match has absent players only after a restart, and they keep nobody out.
  if (header_.quick && seats_.size() == header_.seats) free_seats(overdue(now_ + seat_kept));
  check_free_seat();
  header_.players.push_back(player);
  seats_.emplace_back();
  acks_.push_back(0);
  preview_ = preview_state(header_);
  return seats_.size() - 1;
}

void Lobby::step_out(ViewerId viewer, bool keeps_seat) {
  const std::optional<SeatIndex> seat = vacate_seat_of(viewer);
  if (!seat) return;
  // Strangers are not kept waiting for one who may never come back.
  if (!keeps_seat || header_.quick) free_seats({header_.players[*seat].id});
  seats_changed();
}

void Lobby::free_seats(const std::vector<PlayerId>& players) {
  const auto stays = [&](const Player& player) { return std::ranges::count(players, player.id) == 0; };
  const auto is_person_who_stays = [&](const Player& player) { return !is_house_bot(player) && stays(player); };
  const bool bots_stay = std::ranges::any_of(header_.players, is_person_who_stays);
  std::optional<SeatIndex> first_freed;
  for (SeatIndex seat = seats_.size(); seat-- > 0;) {
    if (bots_stay && stays(header_.players[seat])) continue;
    const auto erase = [&](auto& by_seat) { by_seat.erase(by_seat.begin() + static_cast<std::ptrdiff_t>(seat)); };
    erase(header_.players);
    erase(seats_);
    erase(acks_);
    first_freed = seat;
  }
  if (!first_freed) return;
  preview_ = preview_state(header_);
  for (SeatIndex moved = *first_freed; moved < seats_.size(); ++moved) {
    if (seats_[moved].holder) admit(*seats_[moved].holder, moved);
  }
}

std::vector<PlayerId> Lobby::overdue(Tick by) const {
  std::vector<PlayerId> players;
  for (const auto& [player, until] : kept_until_) {
    if (until <= by) players.push_back(player);
  }
  return players;
}

/// Call it after every change of players or holders.
void Lobby::note_presence() {
  const std::map<PlayerId, Tick> kept_before = std::exchange(kept_until_, {});
  host_.reset();
  away_.clear();
  int present = 0;
  for (SeatIndex seat = 0; seat < seats_.size(); ++seat) {
    const Player& player = header_.players[seat];
    if (is_house_bot(player)) continue;
    if (!host_ && (seats_[seat].holder || !header_.quick)) host_ = seat;
    if (seats_[seat].holder) {
      ++present;
    } else {
      away_.push_back(seat);
      kept_until_[player.id] = kept_before.contains(player.id) ? kept_before.at(player.id) : now_ + seat_kept;
    }
  }
  full_ = seats_.size() == header_.seats && away_.empty();
  begins_at_ = header_.quick && present > 1 ? std::optional(begins_at_.value_or(now_ + quick_wait)) : std::nullopt;
}

void Lobby::seats_changed() {
  header_changed_ = true;
  frame_due_ = true;
  note_presence();
  if (ready()) return begin();
  viewers_.tell_all(describe());
}

void Lobby::begin() {
  // Nobody is made to play, and lose, while their socket is away.
  free_seats(overdue(now_ + seat_kept));
  header_.waiting = false;
  header_changed_ = true;
  note_presence();
  viewers_.tell_all(describe());
}

protocol::Encoded Lobby::frame(games::Viewpoint /*viewpoint*/) const {
  return protocol::encode(protocol::Frame{header_.id, protocol::Phase::waiting, 0, acks_, spectators(), preview_});
}

protocol::Encoded Lobby::describe() const {
  const bool counting = begins_at_ && !has_begun();
  return protocol::encode(
      protocol::Lobby{.match = header_.id,
                      .seats = header_.seats,
                      .players = header_.players,
                      .away = away_,
                      .host = host_,
                      .quick = header_.quick,
                      .code = header_.code,
                      .ticks_left = counting ? std::optional(std::max<Tick>(*begins_at_ - now_, 0)) : std::nullopt,
                      .begun = has_begun()});
}

}  // namespace tickhall::matches
