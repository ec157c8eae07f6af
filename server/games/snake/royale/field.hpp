#pragma once

#include <optional>
#include <vector>

#include "games/random.hpp"
#include "games/snake/arena_field.hpp"
#include "games/snake/royale/index.hpp"
#include "protocol/types.hpp"

namespace tickhall::games::snake::royale {

struct Crash {
  SeatIndex seat = 0;
  Death death = Death::wall;
  std::optional<SeatIndex> killer;

  bool operator==(const Crash&) const = default;
};

/// One in each of as many equal squares as it takes, drawn by lot. Each heads for the farther side, in a lane in which
/// it meets nobody unless they are steered.
std::vector<Snake> opening_snakes(int side, std::size_t seats, Random& random);

/// A royale's snakes and their food, under the arena's rules. Nothing that happens in it depends on the order of the
/// snakes. `walls` is always where those are now.
class Field {
 public:
  Field(int side, std::vector<Snake> snakes);

  /// One tick of movement: all turn and move, all eat, all collisions are found, and then the dead are removed.
  std::vector<Crash> advance(const Box& walls);
  /// Takes a snake out of play, and leaves food where it lay.
  void remove(SeatIndex seat, const Box& walls);

  /// Draws discs until there are so many, or gives up if the place is too full.
  void top_up_food(std::size_t discs, const Box& walls, Random& random);
  void clear_food_outside(const Box& walls);

  /// By seat. The dead keep their points. Only turns and boost may be changed from outside.
  [[nodiscard]] std::span<Snake> snakes() { return snakes_; }
  [[nodiscard]] std::span<const Snake> snakes() const { return snakes_; }
  [[nodiscard]] FoodIndex& food() { return food_; }
  [[nodiscard]] const FoodIndex& food() const { return food_; }

  /// Those of the living.
  template <typename Visit>
  void for_each_straight_in(const Box& box, const Visit& visit) const {
    bodies_.for_each_in(box, [&](const Straight& straight) {
      if (snakes_[straight.seat].alive) visit(straight);
    });
  }

  [[nodiscard]] std::size_t bytes() const;

 private:
  void eat();
  [[nodiscard]] std::optional<Crash> crash_of(SeatIndex seat, const Box& walls) const;
  [[nodiscard]] bool has_room_for_food(Point place) const;

  std::vector<Snake> snakes_;
  BodyIndex bodies_;
  FoodIndex food_;
};

}  // namespace tickhall::games::snake::royale
