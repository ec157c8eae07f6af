#include "games/snake/royale/state.hpp"

#include <algorithm>
#include <utility>

namespace tickhall::games::snake::royale {

std::vector<SeatIndex> leaders_of(std::span<const Snake> snakes, std::size_t most) {
  std::vector<std::pair<int, SeatIndex>> living;
  living.reserve(snakes.size());
  for (SeatIndex seat = 0; seat < snakes.size(); ++seat) {
    if (snakes[seat].alive) living.emplace_back(-length_of(snakes[seat]), seat);
  }
  std::vector<SeatIndex> leaders(std::min(most, living.size()));
  std::partial_sort(living.begin(), living.begin() + std::ssize(leaders), living.end());
  for (std::size_t place = 0; place < leaders.size(); ++place) leaders[place] = living[place].second;
  return leaders;
}

}  // namespace tickhall::games::snake::royale
