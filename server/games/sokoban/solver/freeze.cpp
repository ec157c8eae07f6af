#include "games/sokoban/solver/freeze.hpp"

#include <algorithm>
#include <functional>

namespace tickhall::games::sokoban::solver {

Freeze::Freeze(const Maze& maze)
    : maze_(&maze), to_goal_(distances_to(maze, Way::forward, maze.goals())), is_frozen_(maze.size()) {}

bool Freeze::can_move(Place box, const auto& is_fixed) const {
  const auto along = [&](Direction to) {
    const Place one = maze_->next(box, to);
    const Place other = maze_->before(box, to);
    return maze_->can_push(box, to) && !is_fixed(one) && !is_fixed(other) && !(is_dead(one) && is_dead(other));
  };
  return along(Direction::up) || along(Direction::left);
}

const std::vector<Place>& Freeze::frozen_boxes(const Layout& layout) {
  frozen_ = layout.boxes();
  for (const Place box : frozen_) is_frozen_[box] = 1;
  drop_movable();
  return frozen_;
}

bool Freeze::loses(const Layout& layout, Place box) {
  if (can_move(box, [&](Place place) { return layout.has_box(place); })) return false;
  frozen_.assign(1, box);
  is_frozen_[box] = 1;
  for (std::size_t done = 0; done < frozen_.size(); ++done) {
    for (const Place neighbour : maze_->around(frozen_[done])) {
      if (!layout.has_box(neighbour) || is_frozen_[neighbour] != 0) continue;
      is_frozen_[neighbour] = 1;
      frozen_.push_back(neighbour);
    }
  }
  drop_movable();
  return std::ranges::any_of(frozen_, [&](Place place) { return !maze_->is_goal(place); });
}

// Assumes that all of `frozen_` are frozen, and drops each box that could move even if the others stayed.
void Freeze::drop_movable() {
  const auto is_frozen = [&](Place place) { return is_frozen_[place] != 0; };
  to_check_ = frozen_;
  while (!to_check_.empty()) {
    const Place box = to_check_.back();
    to_check_.pop_back();
    if (!is_frozen(box) || !can_move(box, is_frozen)) continue;
    is_frozen_[box] = 0;
    std::ranges::copy_if(maze_->around(box), std::back_inserter(to_check_), is_frozen);
  }
  std::erase_if(frozen_, std::not_fn(is_frozen));
  for (const Place box : frozen_) is_frozen_[box] = 0;
}

}  // namespace tickhall::games::sokoban::solver
