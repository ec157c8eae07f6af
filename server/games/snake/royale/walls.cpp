#include "games/snake/royale/walls.hpp"

#include <algorithm>

namespace tickhall::games::snake::royale {
namespace {

/// The arena's side.
constexpr int least_side = 2400;
/// In squares of 100 by 100 units. Each of an arena's eight snakes has as much.
constexpr int area_per_snake = 72;
constexpr int last_side = 1800;

constexpr Tick opening_ticks = 15 * ticks_per_second;
constexpr Tick last_square_ticks = 50 * ticks_per_second;

/// With the countdown and the other two stages, the longest is well within five minutes.
Tick closing_ticks(int seats) {
  return std::min(10 + (15 * square_root(seats)), 215) * ticks_per_second;
}

}  // namespace

Walls::Walls(std::size_t seats, Random& random) {
  const int count = static_cast<int>(seats);
  const int side = std::max(least_side, 100 * square_root(count * area_per_snake));
  const int spare = side - last_side;
  const auto draw = [&] {
    return (last_side / 2) + (spare / 4) + static_cast<int>(random.below(static_cast<std::uint32_t>(spare / 2)));
  };
  const Point centre{draw(), draw()};
  const Box last_square = box_around(centre, last_side / 2);
  const Tick closed_in = opening_ticks + closing_ticks(count);
  moves_ = {Move{{0, 0, side, side}, last_square, opening_ticks, closed_in},
            Move{last_square, box_around(centre, 0), closed_in, closed_in + last_square_ticks}};
}

const Walls::Move& Walls::move_at(Tick ticks) const {
  return ticks < moves_.front().ends ? moves_.front() : moves_.back();
}

Box Walls::at(Tick ticks) const {
  const Move& move = move_at(ticks);
  const Tick done = std::clamp(ticks, move.starts, move.ends) - move.starts;
  const auto wall = [&](int Box::* edge) {
    return move.from.*edge + static_cast<int>((move.to.*edge - move.from.*edge) * done / (move.ends - move.starts));
  };
  return {wall(&Box::left), wall(&Box::top), wall(&Box::right), wall(&Box::bottom)};
}

int square_root(int number) {
  int root = 0;
  while (root * root < number) ++root;
  return root;
}

}  // namespace tickhall::games::snake::royale
