#pragma once

#include <optional>

#include "games/sokoban/solver/maze.hpp"

namespace tickhall::games::sokoban::solver {

/// Boxes set out in a maze.
class Layout {
 public:
  explicit Layout(const Maze& maze) : maze_(&maze), taken_(maze.size()) { taken_[wall] = 1; }

  [[nodiscard]] const Maze& maze() const { return *maze_; }
  /// In rising order.
  [[nodiscard]] const std::vector<Place>& boxes() const { return boxes_; }
  [[nodiscard]] bool is_free(Place place) const { return taken_[place] == 0; }
  [[nodiscard]] bool has_box(Place place) const { return place != wall && !is_free(place); }
  /// For each place, 1 for a wall or a box and else 0.
  [[nodiscard]] const std::vector<Place>& taken() const { return taken_; }
  /// Of the boxes.
  [[nodiscard]] std::uint64_t hash() const { return hash_; }

  void set(std::span<const Place> boxes);
  void move(Place from, Place to);

 private:
  const Maze* maze_;
  std::vector<Place> boxes_;
  std::vector<Place> taken_;
  std::uint64_t hash_ = 0;
};

/// The hash of a set of places is the sum of theirs.
constexpr std::uint64_t hash_of(Place place) {
  std::uint64_t bits = place * 0x9E3779B97F4A7C15U;
  bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
  bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
  return bits ^ (bits >> 31U);
}

/// The parts into which boxes cut the floor. Each is named by its lowest place.
class Regions {
 public:
  /// The player's region, and how many there are.
  struct Summary {
    Place player = wall;
    std::size_t count = 0;
  };

  void find(const Layout& layout);

  /// For the layout last found with one box shifted, if the squares around the box are enough to tell. Mostly they are.
  [[nodiscard]] std::optional<Summary> after(const Layout& shifted, Shift shift) const;

  [[nodiscard]] const std::vector<Place>& names() const { return names_; }
  /// `wall` for a wall or a box.
  [[nodiscard]] Place of(Place place) const { return static_cast<Place>(marks_[place] - 1); }

 private:
  /// One more than the region's name, so that Layout::taken is the state to start from.
  std::vector<Place> marks_;
  std::vector<Place> names_;
  std::vector<Place> queue_;
};

/// Shortest walks from one place.
class Walks {
 public:
  void find(const Layout& layout, Place from);

  [[nodiscard]] bool reach(Place place) const { return steps_[place] != never; }
  [[nodiscard]] unsigned steps_to(Place place) const { return steps_[place]; }
  /// In LURD. The place must be in reach.
  [[nodiscard]] std::string line_to(const Maze& maze, Place place) const;

 private:
  static constexpr std::uint16_t never = 0xFFFF;

  std::vector<std::uint16_t> steps_;
  std::vector<Place> queue_;
};

}  // namespace tickhall::games::sokoban::solver
