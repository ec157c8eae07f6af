#pragma once

#include <array>

#include "games/random.hpp"
#include "games/snake/box.hpp"
#include "protocol/types.hpp"

namespace tickhall::games::snake::royale {

/// Where the walls are. They wait, close in on a last square that is drawn by lot, and then slowly close that too.
/// Times are ticks of movement.
class Walls {
 public:
  struct Move {
    Box from;
    Box to;
    Tick starts = 0;
    Tick ends = 0;
  };

  Walls(std::size_t seats, Random& random);

  /// At the start.
  [[nodiscard]] int side() const { return moves_.front().from.right; }
  /// By then they have met.
  [[nodiscard]] Tick time_limit() const { return moves_.back().ends; }

  /// The one that is under way after so many ticks, or else the next.
  [[nodiscard]] const Move& move_at(Tick ticks) const;
  [[nodiscard]] Box at(Tick ticks) const;

 private:
  std::array<Move, 2> moves_;
};

/// Rounded up.
int square_root(int number);

}  // namespace tickhall::games::snake::royale
