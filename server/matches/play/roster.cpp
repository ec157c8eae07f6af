#include "matches/play/roster.hpp"

#include <fmt/format.h>

#include <utility>

#include "protocol/json.hpp"

namespace tickhall::matches {

Roster::Roster(std::span<const Player> players) {
  for (const Player& player : players) add(player);
}

void Roster::add(const Player& player) {
  seats_[player.id] = ids_.size();
  ids_.push_back(player.id);
  encoded_.push_back(dump(player));
}

void Roster::replace(SeatIndex seat, const Player& player) {
  seats_.erase(std::exchange(ids_.at(seat), player.id));
  seats_[player.id] = seat;
  encoded_[seat] = dump(player);
}

void Roster::remove(SeatIndex seat) {
  std::swap(ids_.at(seat), ids_.back());
  std::swap(encoded_[seat], encoded_.back());
  seats_[ids_[seat]] = seat;
  seats_.erase(ids_.back());
  ids_.pop_back();
  encoded_.pop_back();
}

std::optional<SeatIndex> Roster::seat_of(const PlayerId& player) const {
  const auto found = seats_.find(player);
  return found == seats_.end() ? std::nullopt : std::optional(found->second);
}

std::string Roster::json() const {
  return fmt::format("[{}]", fmt::join(encoded_, ","));
}

}  // namespace tickhall::matches
