#include "games/sokoban/solver/corral.hpp"

#include <algorithm>

namespace tickhall::games::sokoban::solver {

Corrals::Corrals(const Layout& layout, const Regions& regions, const Freeze& freeze)
    : layout_(&layout), regions_(&regions), freeze_(&freeze), is_member_(layout.maze().size()) {}

void Corrals::narrow(std::vector<Shift>& pushes, Place player_region, Effort& effort) {
  player_region_ = player_region;
  for (const Place region : regions_->names()) {
    if (region == player_region) continue;
    if (fence_in(region) && inward_.size() < pushes.size()) pushes = inward_;
    effort.spend(members_.size());
  }
}

// Grows a corral from one region, taking in whatever stands in the way of its fence, and says if it is of use.
bool Corrals::fence_in(Place region) {
  const Maze& maze = layout_->maze();
  for (const Place place : members_) is_member_[place] = 0;
  members_.clear();
  inward_.clear();
  add(region);
  bool work_left = false;
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows on the way.
  for (std::size_t done = 0; done < members_.size(); ++done) {
    const Place place = members_[done];
    work_left = work_left || layout_->has_box(place) != maze.is_goal(place);
    if (layout_->is_free(place)) {
      for (const Place neighbour : maze.around(place)) add(neighbour);
    } else if (!std::ranges::all_of(directions, [&](Direction to) { return check_push(place, to); })) {
      return false;
    }
  }
  return work_left;
}

// False if the fence could start to move outward by this push.
bool Corrals::check_push(Place box, Direction to) {
  const Maze& maze = layout_->maze();
  const Place behind = maze.before(box, to);
  const Place ahead = maze.next(box, to);
  if (!maze.can_push(box, to) || freeze_->is_dead(ahead)) return true;
  if (layout_->has_box(ahead) && is_member_[ahead] != 0) return true;
  if (!is_outside(behind)) {
    add(behind);
    return true;
  }
  if (is_outside(ahead)) return false;
  add(ahead);
  if (layout_->is_free(ahead)) inward_.push_back({box, to});
  return true;
}

void Corrals::add(Place place) {
  if (place == wall || is_member_[place] != 0) return;
  is_member_[place] = 1;
  members_.push_back(place);
}

}  // namespace tickhall::games::sokoban::solver
