#pragma once

#include <optional>

#include "games/sokoban/solver/effort.hpp"
#include "games/sokoban/solver/layout.hpp"

namespace tickhall::games::sokoban::solver {

using NodeId = std::uint32_t;
inline constexpr NodeId no_node = 0xFFFFFFFF;

/// How a search came to a position.
struct Node {
  NodeId parent = no_node;
  Shift shift;
  /// The moves from the start, for a search that counts them.
  std::uint32_t cost = 0;
  Place player = wall;
  Way way = Way::forward;
};

/// The positions that a search has seen.
class Positions {
 public:
  Positions(const Maze& maze, Effort& effort) : box_count_(maze.boxes().size()), effort_(&effort) {}

  [[nodiscard]] std::optional<NodeId> find(const Layout& layout, Place player) const;
  /// The position must be new. Throws GaveUp when memory is used up.
  NodeId add(const Layout& layout, const Node& node);

  [[nodiscard]] Node& operator[](NodeId id) { return nodes_[id]; }
  [[nodiscard]] std::span<const Place> boxes(NodeId id) const {
    return std::span(boxes_).subspan(id * box_count_, box_count_);
  }
  /// The shifts that led to a node from its root, in order.
  [[nodiscard]] std::vector<Shift> shifts_to(NodeId id) const;

 private:
  struct Slot {
    NodeId id = no_node;
    std::uint32_t hash = 0;
  };

  void put(Slot slot);

  std::size_t box_count_;
  Effort* effort_;
  std::vector<Node> nodes_;
  std::vector<Place> boxes_;
  /// Open addressing. Its size is a power of two, and it is at most half full.
  std::vector<Slot> slots_ = std::vector<Slot>(64);
};

}  // namespace tickhall::games::sokoban::solver
