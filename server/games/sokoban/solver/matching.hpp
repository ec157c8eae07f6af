#pragma once

#include <optional>

#include "games/sokoban/solver/distances.hpp"
#include "games/sokoban/solver/effort.hpp"

namespace tickhall::games::sokoban::solver {

/// The cheapest way to give each box a target of its own, by the Hungarian method.
class Matching {
 public:
  /// Each returns the sum of the distances, or nothing if some box must go without a target.
  std::optional<int> match(const DistanceTable& table, std::span<const Place> boxes, Effort& effort);
  /// Mends the matching after one box has moved, which is much cheaper than matching anew.
  std::optional<int> move(const DistanceTable& table, Place from, Place to, Effort& effort);

 private:
  struct Target {
    /// The box that is to go there, or `wall`.
    Place box = wall;
    /// The target's price and its box's add up to their distance, and no other pair's add up to more than theirs.
    int price = 0;
    int box_price = 0;
    // The rest belongs to the search in `place`.
    int slack = 0;
    std::size_t reached_from = 0;
    bool visited = false;
  };

  bool place(const DistanceTable& table, Place box, Effort& effort);
  std::optional<std::size_t> visit(const DistanceTable& table, std::size_t current);
  [[nodiscard]] int cost() const;

  /// One more than there are: the last holds the box that is being placed.
  std::vector<Target> targets_;
};

}  // namespace tickhall::games::sokoban::solver
