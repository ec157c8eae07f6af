#include "games/sokoban/solver/positions.hpp"

#include <algorithm>
#include <utility>

namespace tickhall::games::sokoban::solver {
namespace {

/// What a search's own queues take for a position.
constexpr std::size_t queue_bytes = 16;

std::uint32_t hash_of_position(const Layout& layout, Place player) {
  return static_cast<std::uint32_t>(layout.hash() + (hash_of(player) >> 32U));
}

}  // namespace

std::optional<NodeId> Positions::find(const Layout& layout, Place player) const {
  const std::uint32_t hash = hash_of_position(layout, player);
  for (std::size_t index = hash;; ++index) {
    const Slot& slot = slots_[index & (slots_.size() - 1)];
    if (slot.id == no_node) return std::nullopt;
    if (slot.hash == hash && nodes_[slot.id].player == player && std::ranges::equal(boxes(slot.id), layout.boxes())) {
      return slot.id;
    }
  }
}

NodeId Positions::add(const Layout& layout, const Node& node) {
  // Twice what is held, because a vector that grows holds its contents twice for a moment.
  const std::size_t bytes_each = sizeof(Node) + (box_count_ * sizeof(Place)) + queue_bytes;
  effort_->remember(2 * ((nodes_.size() * bytes_each) + (slots_.size() * sizeof(Slot))));

  if (2 * nodes_.size() >= slots_.size()) {
    for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
      if (slot.id != no_node) put(slot);
    }
  }
  const auto id = static_cast<NodeId>(nodes_.size());
  put({id, hash_of_position(layout, node.player)});
  nodes_.push_back(node);
  boxes_.insert(boxes_.end(), layout.boxes().begin(), layout.boxes().end());
  return id;
}

std::vector<Shift> Positions::shifts_to(NodeId id) const {
  std::vector<Shift> shifts;
  for (; nodes_[id].parent != no_node; id = nodes_[id].parent) shifts.push_back(nodes_[id].shift);
  std::ranges::reverse(shifts);
  return shifts;
}

void Positions::put(Slot slot) {
  const std::size_t mask = slots_.size() - 1;
  std::size_t index = slot.hash & mask;
  while (slots_[index].id != no_node) index = (index + 1) & mask;
  slots_[index] = slot;
}

}  // namespace tickhall::games::sokoban::solver
