#include "matches/play/lobby.hpp"

#include <algorithm>
#include <utility>

namespace tickhall::matches {

void Lobby::count_heads(const Header& header, const Seats& seats, Tick now) {
  const std::map<PlayerId, Tick> kept_before = std::exchange(kept_until_, {});
  host_.reset();
  away_.clear();
  int present = 0;
  for (SeatIndex seat = 0; seat < seats.size(); ++seat) {
    const Player& player = header.players[seat];
    if (is_house_bot(player)) continue;
    if (!host_ && (seats[seat].holder || !header.quick)) host_ = seat;
    if (seats[seat].holder) {
      ++present;
    } else {
      away_.push_back(seat);
      kept_until_[player.id] = kept_before.contains(player.id) ? kept_before.at(player.id) : now + seat_kept;
    }
  }
  full_ = seats.size() == header.seats && away_.empty();
  begins_at_ = header.quick && present > 1 ? std::optional(begins_at_.value_or(now + quick_wait)) : std::nullopt;
}

std::vector<PlayerId> Lobby::overdue(Tick now) const {
  std::vector<PlayerId> players;
  for (const auto& [player, until] : kept_until_) {
    if (until <= now) players.push_back(player);
  }
  return players;
}

std::optional<Tick> Lobby::next_due() const {
  std::optional<Tick> due = begins_at_;
  for (const auto& [player, until] : kept_until_) due = std::min(due.value_or(until), until);
  return due;
}

protocol::Encoded Lobby::describe(const Header& header, Tick now) const {
  const bool counting = begins_at_ && header.waiting;
  return protocol::encode(
      protocol::Lobby{.match = header.id,
                      .seats = header.seats,
                      .players = header.players,
                      .away = away_,
                      .host = host_,
                      .quick = header.quick,
                      .code = header.code,
                      .ticks_left = counting ? std::optional(std::max<Tick>(*begins_at_ - now, 0)) : std::nullopt,
                      .begun = !header.waiting});
}

}  // namespace tickhall::matches
