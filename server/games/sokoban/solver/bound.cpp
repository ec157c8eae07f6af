#include "games/sokoban/solver/bound.hpp"

namespace tickhall::games::sokoban::solver {
namespace {

constexpr std::size_t most_boxes_to_match = 200;
constexpr std::size_t bytes_for_tables = std::size_t{16} << 20U;
constexpr std::size_t largest_table_bytes = std::size_t{1} << 20U;
constexpr std::size_t bytes_beside_a_table = 256;

std::size_t tables_that_fit(const Maze& maze) {
  const std::size_t bytes = (maze.size() * maze.boxes().size() * sizeof(Distance)) + bytes_beside_a_table;
  return maze.boxes().size() > most_boxes_to_match || bytes > largest_table_bytes ? 0 : bytes_for_tables / bytes;
}

}  // namespace

Bound::Bound(const Maze& maze, Way way, Effort& effort)
    : maze_(&maze),
      way_(way),
      effort_(&effort),
      nearest_(distances_to(maze, way, maze.targets(way))),
      most_tables_(tables_that_fit(maze)) {}

std::optional<int> Bound::of(std::span<const Place> boxes, const std::vector<Place>& frozen) {
  if (most_tables_ > 0) {
    table_ = &table_for(frozen);
    return matching_.match(*table_, boxes, *effort_);
  }
  sum_of_nearest_ = 0;
  for (const Place box : boxes) {
    if (!leads_to_target(box)) return std::nullopt;
    sum_of_nearest_ += nearest_[box];
  }
  return sum_of_nearest_;
}

std::optional<int> Bound::after(Place from, Place to) {
  if (!leads_to_target(to)) return std::nullopt;
  if (most_tables_ == 0) return sum_of_nearest_ - nearest_[from] + nearest_[to];
  changed_ = matching_;
  return changed_.move(*table_, from, to, *effort_);
}

const DistanceTable& Bound::table_for(const std::vector<Place>& frozen) {
  if (const auto known = tables_.find(frozen); known != tables_.end()) return known->second;
  effort_->spend(maze_->size() * maze_->boxes().size());
  if (tables_.size() == most_tables_) tables_.clear();
  return tables_.try_emplace(frozen, *maze_, way_, frozen).first->second;
}

}  // namespace tickhall::games::sokoban::solver
