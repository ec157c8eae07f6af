#include "matches/play/roster.hpp"

#include <utility>

#include "protocol/json.hpp"
#include "protocol/unlisted.hpp"

namespace tickhall::matches {

Roster::Roster(std::span<const Player> players) {
  for (const Player& player : players) add(player);
}

Roster::Entry::Entry(const Player& player)
    : id(player.id), json(dump(player)), json_for_outsiders(is_unlisted(player) ? dump(for_outsiders(player)) : "") {}

void Roster::add(const Player& player) {
  seats_[player.id] = entries_.size();
  entries_.emplace_back(player);
}

void Roster::replace(SeatIndex seat, const Player& player) {
  seats_.erase(std::exchange(entries_.at(seat), Entry(player)).id);
  seats_[player.id] = seat;
}

void Roster::remove(SeatIndex seat) {
  std::swap(entries_.at(seat), entries_.back());
  seats_[entries_[seat].id] = seat;
  seats_.erase(entries_.back().id);
  entries_.pop_back();
}

std::optional<SeatIndex> Roster::seat_of(const PlayerId& player) const {
  const auto found = seats_.find(player);
  return found == seats_.end() ? std::nullopt : std::optional(found->second);
}

std::string Roster::json(bool for_insider) const {
  std::string list = "[";
  for (const Entry& entry : entries_) {
    if (list.size() > 1) list += ',';
    list += for_insider || entry.json_for_outsiders.empty() ? entry.json : entry.json_for_outsiders;
  }
  list += ']';
  return list;
}

}  // namespace tickhall::matches
