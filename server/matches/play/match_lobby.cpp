// How a Match's seats are given and freed while it waits for its players.

#include <algorithm>

#include "matches/play/match.hpp"

namespace tickhall::matches {

void Match::handle(const Request& request, const protocol::Begin& /*begin*/) {
  if (!takes_order(request)) return;
  if (seats_.size() - lobby_->away().size() < 2) {
    throw Refusal(errors::too_few_players, "A match needs two players. Wait for one, or add a bot.");
  }
  begin();
}

void Match::handle(const Request& request, const protocol::AddBots& bots) {
  if (!takes_order(request)) return;
  const std::size_t wanted = std::min(seats_.size() + bots.count, header_.seats);
  for (std::size_t number = 0; seats_.size() < wanted; ++number) {
    if (const Player bot = house_bot(number); !seat_of(bot.id)) add_seat(bot);
  }
  lobby_changed();
}

/// False for a player's order that crossed with the start, which has done all that it asked. Throws a Refusal for one
/// that is not the host's.
bool Match::takes_order(const Request& request) const {
  const SeatIndex seat = own_seat(request);
  if (!lobby_) return false;
  if (lobby_->host() != seat) throw Refusal(errors::not_host, "Only the lobby's host can do that.");
  // The start frees the seats of those who are away, and would free the host's own.
  if (!seats_[seat].holder) throw Refusal(errors::not_seated, "Join this match before you play in it.");
  return true;
}

bool Match::comes_too_late(const Request& request, const protocol::Join& join) const {
  if (lobby_ || !is_gathered(request)) return false;
  const std::optional<SeatIndex> own = seat_of(request.player->id);
  // A player who has just left this quick match wants the next. Only its holder can be repeating their request.
  return !own || (join.via == protocol::Join::Via::quick && seats_[*own].holder != request.from);
}

SeatIndex Match::add_seat(const Player& player) {
  // A quick match has absent players only after a restart, and they keep nobody out.
  if (lobby_ && header_.quick && seats_.size() == header_.seats) free_absent_seats();
  if (seats_.size() == header_.seats) {
    throw Refusal(errors::match_full, "Every seat of this match is somebody else's.");
  }
  if (!lobby_) throw Refusal(errors::match_started, "This match has started without you. You can watch it.");
  header_.players.push_back(player);
  seats_.emplace_back();
  timeline_.add_seat(header_);
  return seats_.size() - 1;
}

void Match::free_seats(const std::vector<PlayerId>& players) {
  const auto stays = [&](const Player& player) { return std::ranges::count(players, player.id) == 0; };
  const auto is_person_who_stays = [&](const Player& player) { return !is_house_bot(player) && stays(player); };
  const bool bots_stay = std::ranges::any_of(header_.players, is_person_who_stays);
  SeatIndex first_freed = seats_.size();
  for (SeatIndex seat = seats_.size(); seat-- > 0;) {
    if (bots_stay && stays(header_.players[seat])) continue;
    header_.players.erase(header_.players.begin() + static_cast<std::ptrdiff_t>(seat));
    seats_.erase(seats_.begin() + static_cast<std::ptrdiff_t>(seat));
    timeline_.remove_seat(header_, seat);
    first_freed = seat;
  }
  for (SeatIndex moved = first_freed; moved < seats_.size(); ++moved) {
    if (seats_[moved].holder) admit(*seats_[moved].holder, moved);
  }
}

void Match::free_absent_seats() {
  free_seats(lobby_->overdue(now_ + Lobby::seat_kept));
}

void Match::lobby_changed() {
  if (!lobby_) return;
  header_changed_ = true;
  frame_due_ = true;
  lobby_->count_heads(header_, seats_, now_);
  if (lobby_->ready(now_)) return begin();
  viewers_.tell_all(lobby_->describe(header_, now_));
}

void Match::run_lobby() {
  if (const std::vector<PlayerId> overdue = lobby_->overdue(now_); !overdue.empty()) {
    free_seats(overdue);
    lobby_changed();
  } else if (lobby_->ready(now_)) {
    begin();
  } else if (seated() > 0 && now_ >= lobby_saved_at_ + (lobby_lifetime / 3)) {
    header_changed_ = true;  // So that it does not expire while somebody sits in it.
    lobby_saved_at_ = now_;
  }
}

void Match::begin() {
  // Nobody is made to play, and lose, while their socket is away.
  free_absent_seats();
  header_.waiting = false;
  header_changed_ = true;
  lobby_->count_heads(header_, seats_, now_);
  viewers_.tell_all(lobby_->describe(header_, now_));
  lobby_.reset();
  timeline_.begin(header_);
  broadcast_frame();
}

}  // namespace tickhall::matches
