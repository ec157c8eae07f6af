#include "games/sokoban/solver/layout.hpp"

#include <algorithm>
#include <utility>

namespace tickhall::games::sokoban::solver {

namespace {

/// False if the free squares beside a box are sure to be joined, because they are by the eight around it.
bool may_cut_floor(const Layout& layout, Place box) {
  const Maze& maze = layout.maze();
  auto parts = std::ranges::count_if(maze.around(box), [&](Place place) { return layout.is_free(place); });
  for (const Direction vertical : {Direction::up, Direction::down}) {
    const Place one = maze.next(box, vertical);
    for (const Direction across : {Direction::left, Direction::right}) {
      const Place corner = maze.next(one, across);
      if (layout.is_free(one) && layout.is_free(corner) && layout.is_free(maze.next(box, across))) --parts;
    }
  }
  return parts > 1;
}

}  // namespace

void Layout::set(std::span<const Place> boxes) {
  for (const Place box : boxes_) taken_[box] = 0;
  boxes_.assign(boxes.begin(), boxes.end());
  hash_ = 0;
  for (const Place box : boxes_) {
    taken_[box] = 1;
    hash_ += hash_of(box);
  }
}

void Layout::move(Place from, Place to) {
  taken_[from] = 0;
  taken_[to] = 1;
  hash_ += hash_of(to) - hash_of(from);
  auto box = std::ranges::find(boxes_, from);
  for (; box != boxes_.begin() && box[-1] > to; --box) *box = box[-1];
  for (; box + 1 != boxes_.end() && box[1] < to; ++box) *box = box[1];
  *box = to;
}

void Regions::find(const Layout& layout) {
  const Maze& maze = layout.maze();
  marks_ = layout.taken();
  names_.clear();
  queue_.resize(maze.size());
  for (Place name = 1; name < maze.size(); ++name) {
    if (marks_[name] != 0) continue;
    names_.push_back(name);
    const auto mark = static_cast<Place>(name + 1);
    marks_[name] = mark;
    queue_[0] = name;
    for (std::size_t done = 0, found = 1; done < found; ++done) {
      for (const Place neighbour : maze.around(queue_[done])) {
        if (marks_[neighbour] != 0) continue;
        marks_[neighbour] = mark;
        queue_[found++] = neighbour;
      }
    }
  }
}

std::optional<Regions::Summary> Regions::after(const Layout& shifted, Shift shift) const {
  // The square that the box left joins all the regions beside it, and the player is in one of them.
  std::array<Place, 4> joined = shifted.maze().around(shift.box);
  for (Place& place : joined) place = of(place);
  std::ranges::sort(joined);
  Summary summary{shift.box, names_.size() + 1};
  Place last = wall;
  for (const Place name : joined) {
    if (std::exchange(last, name) == name) continue;
    summary.player = std::min(summary.player, name);
    --summary.count;
  }
  const Place box = shifted.maze().next(shift.box, shift.to);
  if (box == summary.player || may_cut_floor(shifted, box)) return std::nullopt;
  return summary;
}

void Walks::find(const Layout& layout, Place from) {
  steps_.assign(layout.maze().size(), never);
  steps_[from] = 0;
  queue_.assign(1, from);
  for (std::size_t done = 0; done < queue_.size(); ++done) {
    const Place place = queue_[done];
    for (const Place neighbour : layout.maze().around(place)) {
      if (reach(neighbour) || !layout.is_free(neighbour)) continue;
      steps_[neighbour] = static_cast<std::uint16_t>(steps_[place] + 1);
      queue_.push_back(neighbour);
    }
  }
}

std::string Walks::line_to(const Maze& maze, Place place) const {
  std::string line(steps_to(place), ' ');
  for (std::size_t left = line.size(); left > 0; --left) {
    const Direction came =
        *std::ranges::find_if(directions, [&](Direction to) { return steps_to(maze.before(place, to)) == left - 1; });
    line[left - 1] = letter_of(came, Step::walk);
    place = maze.before(place, came);
  }
  return line;
}

}  // namespace tickhall::games::sokoban::solver
