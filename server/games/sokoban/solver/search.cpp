#include "games/sokoban/solver/search.hpp"

#include <algorithm>

#include "games/sokoban/solver/bound.hpp"
#include "games/sokoban/solver/corral.hpp"
#include "games/sokoban/solver/frontier.hpp"

namespace tickhall::games::sokoban::solver {
namespace {

constexpr std::size_t work_for_a_position = 20;

/// One of the two searches.
struct Side {
  Side(const Maze& maze, Way its_way, Effort& effort) : way(its_way), bound(maze, its_way, effort) {}

  Way way;
  Bound bound;
  Frontier frontier;
  std::int64_t work = 0;
};

class Search {
 public:
  Search(const Maze& maze, Effort& effort)
      : maze_(&maze),
        effort_(&effort),
        layout_(maze),
        freeze_(maze),
        corrals_(layout_, regions_, freeze_),
        positions_(maze, effort),
        forward_(maze, Way::forward, effort),
        backward_(maze, Way::backward, effort) {}

  std::optional<std::vector<Shift>> run() {
    add_roots();
    while (!win_ && !forward_.frontier.empty() && !backward_.frontier.empty()) {
      Side& side = forward_.work <= backward_.work ? forward_ : backward_;
      const std::int64_t before = effort_->progress().work;
      expand(side, side.frontier.take());
      side.work += effort_->progress().work - before;
    }
    return win_;
  }

 private:
  void add_roots() {
    layout_.set(maze_->goals());
    find_regions();
    for (const Place region : regions_.names()) {
      list_shifts(Way::backward, region);
      if (shifts_.empty()) continue;
      backward_.frontier.add(positions_.add(layout_, {.player = region, .way = Way::backward}), {}, 0);
    }
    // The start is stored with no player, so that one which looks solved is not taken for a win.
    layout_.set(maze_->boxes());
    expand(forward_, positions_.add(layout_, {}));
  }

  void find_regions() {
    effort_->spend(maze_->size());
    regions_.find(layout_);
  }

  void expand(Side& side, NodeId id) {
    const Place player = positions_[id].player;
    const bool is_start = player == wall;
    const bool forward = side.way == Way::forward;
    layout_.set(positions_.boxes(id));
    find_regions();
    list_shifts(side.way, is_start ? regions_.of(Maze::player()) : player);
    // The backward search cannot meet the start itself, so it must find every first push stored.
    if (forward && !is_start) corrals_.narrow(shifts_, player, *effort_);
    if (shifts_.empty()) return;
    const std::vector<Place> none;
    if (!side.bound.of(layout_.boxes(), forward ? freeze_.frozen_boxes(layout_) : none)) return;

    for (const Shift shift : shifts_) {
      effort_->spend(work_for_a_position + layout_.boxes().size());
      const Place to = maze_->next(shift.box, shift.to);
      layout_.move(shift.box, to);
      if (!forward || !freeze_.loses(layout_, to)) visit(side, id, shift);
      if (win_) return;
      layout_.move(to, shift.box);
    }
  }

  void list_shifts(Way way, Place player_region) {
    effort_->spend(layout_.boxes().size());
    shifts_.clear();
    for (const Place box : layout_.boxes()) {
      for (const Direction to : directions) {
        if (way == Way::forward ? can_push(box, to, player_region) : can_pull(box, to, player_region)) {
          shifts_.push_back({box, to});
        }
      }
    }
  }

  [[nodiscard]] bool can_push(Place box, Direction to, Place player_region) const {
    const Place ahead = maze_->next(box, to);
    return regions_.of(maze_->before(box, to)) == player_region && layout_.is_free(ahead) && !maze_->locks(box) &&
           !freeze_.is_dead(ahead);
  }

  [[nodiscard]] bool can_pull(Place box, Direction to, Place player_region) const {
    const Place ahead = maze_->next(box, to);
    return regions_.of(ahead) == player_region && layout_.is_free(maze_->next(ahead, to)) && !maze_->locks(ahead) &&
           backward_.bound.leads_to_target(ahead);
  }

  /// Takes in the position of the layout, in which the shift has just been made.
  void visit(Side& side, NodeId parent, Shift shift) {
    const Place to = maze_->next(shift.box, shift.to);
    const auto [player, regions] = regions_after(side.way, shift);
    if (const auto known = positions_.find(layout_, player)) {
      if (positions_[*known].way != side.way) join(side.way, parent, shift, *known);
      return;
    }
    const auto distance = side.bound.after(shift.box, to);
    if (!distance) return;
    const NodeId id = positions_.add(layout_, {.parent = parent, .shift = shift, .player = player, .way = side.way});
    const auto placed = std::ranges::count_if(layout_.boxes(), [&](Place box) { return side.bound.is_target(box); });
    side.frontier.add(id, {static_cast<std::size_t>(placed), regions}, *distance);
  }

  Regions::Summary regions_after(Way way, Shift shift) {
    if (const auto summary = regions_.after(layout_, shift)) return *summary;
    effort_->spend(maze_->size());
    shifted_regions_.find(layout_);
    const Place player = way == Way::forward ? shift.box : maze_->next(maze_->next(shift.box, shift.to), shift.to);
    return {shifted_regions_.of(player), shifted_regions_.names().size()};
  }

  void join(Way way, NodeId parent, Shift shift, NodeId met) {
    std::vector<Shift> pushes = positions_.shifts_to(parent);
    pushes.push_back(shift);
    std::vector<Shift> pulls = positions_.shifts_to(met);
    if (way == Way::backward) std::swap(pushes, pulls);
    std::ranges::reverse(pulls);
    for (const Shift pull : pulls) pushes.push_back({maze_->next(pull.box, pull.to), opposite(pull.to)});
    win_ = std::move(pushes);
  }

  const Maze* maze_;
  Effort* effort_;
  Layout layout_;
  Regions regions_;
  Regions shifted_regions_;
  Freeze freeze_;
  Corrals corrals_;
  Positions positions_;
  Side forward_;
  Side backward_;
  std::vector<Shift> shifts_;
  std::optional<std::vector<Shift>> win_;
};

}  // namespace

std::optional<std::vector<Shift>> search(const Maze& maze, Effort& effort) {
  return Search(maze, effort).run();
}

}  // namespace tickhall::games::sokoban::solver
