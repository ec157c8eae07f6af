#pragma once

#include "games/sokoban/solver/effort.hpp"
#include "games/sokoban/solver/freeze.hpp"

namespace tickhall::games::sokoban::solver {

/// A corral is floor that boxes fence off from the player. Suppose that it has work left to do, that its fence can only
/// ever start to move inward, and that the player can make all those pushes now. Then a win must make one of them some
/// time, and loses nothing by making it first, so no other push needs trying.
class Corrals {
 public:
  Corrals(const Layout& layout, const Regions& regions, const Freeze& freeze);

  /// Cuts `pushes` down to those into the corral that has fewest. If that has none, the position is lost.
  void narrow(std::vector<Shift>& pushes, Place player_region, Effort& effort);

 private:
  bool fence_in(Place region);
  bool check_push(Place box, Direction to);
  void add(Place place);
  [[nodiscard]] bool is_outside(Place place) const { return regions_->of(place) == player_region_; }

  const Layout* layout_;
  const Regions* regions_;
  const Freeze* freeze_;
  Place player_region_ = wall;
  /// The corral's floor and its boxes.
  std::vector<Place> members_;
  std::vector<std::uint8_t> is_member_;
  std::vector<Shift> inward_;
};

}  // namespace tickhall::games::sokoban::solver
