#include "games/sokoban/solver/matching.hpp"

#include <algorithm>
#include <limits>

namespace tickhall::games::sokoban::solver {
namespace {

constexpr int endless = std::numeric_limits<int>::max();

}  // namespace

std::optional<int> Matching::match(const DistanceTable& table, std::span<const Place> boxes, Effort& effort) {
  targets_.assign(boxes.size() + 1, {});
  for (const Place box : boxes) {
    if (!place(table, box, effort)) return std::nullopt;
  }
  return cost();
}

std::optional<int> Matching::move(const DistanceTable& table, Place from, Place to, Effort& effort) {
  std::ranges::find(targets_, from, &Target::box)->box = wall;
  if (!place(table, to, effort)) return std::nullopt;
  return cost();
}

// Finds the cheapest chain of boxes that give way to one another and ends at a free target.
bool Matching::place(const DistanceTable& table, Place box, Effort& effort) {
  const std::size_t spare = targets_.size() - 1;
  targets_[spare] = {.box = box};
  for (Target& target : targets_) {
    target.slack = endless;
    target.visited = false;
  }
  std::size_t current = spare;
  while (targets_[current].box != wall) {
    effort.spend(spare / 2);
    const auto next = visit(table, current);
    if (!next) return false;
    current = *next;
  }
  while (current != spare) {
    Target& target = targets_[current];
    current = target.reached_from;
    target.box = targets_[current].box;
    target.box_price = targets_[current].box_price;
  }
  return true;
}

// Lets the box of `current` give way too, and changes the prices just enough to reach one more target.
std::optional<std::size_t> Matching::visit(const DistanceTable& table, std::size_t current) {
  targets_[current].visited = true;
  const int box_price = targets_[current].box_price;
  const auto distances = table.from(targets_[current].box);
  int least = endless;
  std::size_t nearest = 0;
  for (std::size_t index = 0; index < distances.size(); ++index) {
    Target& target = targets_[index];
    if (target.visited) continue;
    const int slack = distances[index] == unreachable ? endless : distances[index] - box_price - target.price;
    if (slack < target.slack) {
      target.slack = slack;
      target.reached_from = current;
    }
    if (target.slack < least || (target.slack == least && target.box == wall)) {
      least = target.slack;
      nearest = index;
    }
  }
  if (least == endless) return std::nullopt;
  for (Target& target : targets_) {
    if (target.visited) {
      target.box_price += least;
      target.price -= least;
    } else if (target.slack != endless) {
      target.slack -= least;
    }
  }
  return nearest;
}

int Matching::cost() const {
  int sum = 0;
  for (const Target& target : std::span(targets_).first(targets_.size() - 1)) sum += target.price + target.box_price;
  return sum;
}

}  // namespace tickhall::games::sokoban::solver
