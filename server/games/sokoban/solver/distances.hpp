#pragma once

#include "games/sokoban/solver/maze.hpp"

namespace tickhall::games::sokoban::solver {

/// A number of pushes or pulls.
using Distance = std::uint16_t;
inline constexpr Distance unreachable = 0xFFFF;

/// For each place, how far a lone box there is from the nearest of `targets`. The boxes on `frozen` count as walls.
std::vector<Distance> distances_to(const Maze& maze, Way way, std::span<const Place> targets,
                                   std::span<const Place> frozen = {});

/// The same for each of the way's targets apart.
class DistanceTable {
 public:
  DistanceTable(const Maze& maze, Way way, std::span<const Place> frozen);

  [[nodiscard]] std::span<const Distance> from(Place place) const {
    return std::span(distances_).subspan(place * targets_, targets_);
  }

 private:
  std::size_t targets_;
  std::vector<Distance> distances_;
};

}  // namespace tickhall::games::sokoban::solver
