#pragma once

// A match names its unlisted players only to its insiders. Everybody else sees the same play under a neutral name.

#include <string_view>
#include <utility>
#include <vector>

#include "protocol/types.hpp"

namespace tickhall {

inline constexpr std::string_view unlisted_name = "Unlisted player";

inline bool is_unlisted(const Player& player) {
  return player.unlisted && player.kind != PlayerKind::deleted;
}

inline Player for_outsiders(Player player) {
  if (is_unlisted(player)) player.name = unlisted_name;
  return player;
}

inline std::vector<Player> for_outsiders(std::vector<Player> players) {
  for (Player& player : players) player = for_outsiders(std::move(player));
  return players;
}

inline Result for_outsiders(Result result) {
  for (SeatResult& seat : result.seats) seat.player = for_outsiders(std::move(seat.player));
  return result;
}

}  // namespace tickhall
