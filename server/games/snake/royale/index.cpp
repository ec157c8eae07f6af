#include "games/snake/royale/index.hpp"

#include <algorithm>
#include <utility>

namespace tickhall::games::snake::royale {

void BodyIndex::fill(std::span<const Snake> snakes) {
  first_.assign(grid_.cells(), none);
  entries_.clear();
  for (std::uint32_t seat = 0; seat < snakes.size(); ++seat) {
    if (!snakes[seat].alive) continue;
    const std::vector<Point>& points = snakes[seat].points;
    for (std::uint32_t number = 0; number + 1 < points.size(); ++number) {
      const Straight straight{box_between(points[number], points[number + 1]), seat, number};
      grid_.for_each_cell(straight.line, [&](std::size_t cell) {
        entries_.push_back({straight, std::exchange(first_[cell], static_cast<std::uint32_t>(entries_.size()))});
      });
    }
  }
}

std::size_t BodyIndex::bytes() const {
  return (first_.size() * sizeof(std::uint32_t)) + (entries_.size() * sizeof(Entry));
}

void FoodIndex::add(Point disc) {
  std::vector<Point>& cell = cells_[grid_.cell_of(disc)];
  if (std::ranges::find(cell, disc) != cell.end()) return;
  cell.push_back(disc);
  ++size_;
}

void FoodIndex::remove(Point disc) {
  size_ -= std::erase(cells_[grid_.cell_of(disc)], disc);
}

void FoodIndex::keep_only_in(const Box& box) {
  for (std::vector<Point>& cell : cells_)
    size_ -= std::erase_if(cell, [&](Point disc) { return !contains(box, disc); });
}

std::size_t FoodIndex::bytes() const {
  constexpr std::size_t least_allocation = 32;
  return (cells_.size() * sizeof(std::vector<Point>)) + (size_ * least_allocation);
}

}  // namespace tickhall::games::snake::royale
