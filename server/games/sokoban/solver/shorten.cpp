#include "games/sokoban/solver/shorten.hpp"

#include <algorithm>
#include <queue>
#include <unordered_set>

#include "games/sokoban/solver/freeze.hpp"
#include "games/sokoban/solver/positions.hpp"

namespace tickhall::games::sokoban::solver {
namespace {

class Shortener {
 public:
  Shortener(const Maze& maze, Effort& effort) : maze_(&maze), effort_(&effort), layout_(maze), freeze_(maze) {}

  /// Allows the layouts of a win, and more by breadth-first search from all of them at once.
  void allow_around(std::span<const Shift> pushes, std::size_t nearby) {
    Positions seen(*maze_, *effort_);
    NodeId count = 0;
    const auto allow = [&](Place player) {
      if (allowed_.insert(layout_.hash()).second) count = seen.add(layout_, {.player = player}) + 1;
    };
    layout_.set(maze_->boxes());
    allow(Maze::player());
    for (const Shift push : pushes) {
      effort_->spend(layout_.boxes().size());
      layout_.move(push.box, maze_->next(push.box, push.to));
      allow(push.box);
    }
    for (NodeId id = 0; id < count && count < pushes.size() + nearby; ++id) {
      for_each_push(seen, id, [&](Shift push) { allow(push.box); });
    }
  }

  /// Dijkstra's search by moves, in which the player's very square counts.
  std::vector<Shift> shortest() {
    Positions seen(*maze_, *effort_);
    using Entry = std::pair<std::uint32_t, NodeId>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    layout_.set(maze_->boxes());
    queue.emplace(0, seen.add(layout_, {}));
    while (true) {
      const Entry next = queue.top();
      queue.pop();
      const NodeId id = next.second;
      if (next.first > seen[id].cost) continue;
      if (next.first > 0 && std::ranges::equal(seen.boxes(id), maze_->goals())) return seen.shifts_to(id);
      for_each_push(seen, id, [&](Shift push) {
        if (!allowed_.contains(layout_.hash())) return;
        const Node node{id, push, next.first + walks_.steps_to(maze_->before(push.box, push.to)) + 1, push.box};
        const auto known = seen.find(layout_, node.player);
        if (known && seen[*known].cost <= node.cost) return;
        if (known) seen[*known] = node;
        queue.emplace(node.cost, known ? *known : seen.add(layout_, node));
      });
    }
  }

 private:
  /// Makes each push that does not plainly lose, calls `visit`, and takes it back. A node with no player is the start.
  void for_each_push(Positions& seen, NodeId id, const auto& visit) {
    effort_->spend(maze_->size());
    layout_.set(seen.boxes(id));
    walks_.find(layout_, seen[id].player == wall ? Maze::player() : seen[id].player);
    for (const Place box : std::vector(layout_.boxes())) {
      for (const Direction to : directions) {
        const Place ahead = maze_->next(box, to);
        const bool possible = walks_.reach(maze_->before(box, to)) && layout_.is_free(ahead) && !maze_->locks(box);
        if (!possible || freeze_.is_dead(ahead)) continue;
        effort_->spend(layout_.boxes().size());
        layout_.move(box, ahead);
        if (!freeze_.loses(layout_, ahead)) visit(Shift{box, to});
        layout_.move(ahead, box);
      }
    }
  }

  const Maze* maze_;
  Effort* effort_;
  Layout layout_;
  Freeze freeze_;
  Walks walks_;
  /// Hashes of layouts. One that lets in a second layout does no harm.
  std::unordered_set<std::uint64_t> allowed_;
};

}  // namespace

std::string line_of(const Maze& maze, std::span<const Shift> pushes, Effort& effort) {
  Layout layout(maze);
  layout.set(maze.boxes());
  Walks walks;
  Place player = Maze::player();
  std::string line;
  for (const Shift push : pushes) {
    if (const Place behind = maze.before(push.box, push.to); behind != player) {
      effort.spend(maze.size());
      walks.find(layout, player);
      line += walks.line_to(maze, behind);
    }
    line += letter_of(push.to, Step::push);
    layout.move(push.box, maze.next(push.box, push.to));
    player = push.box;
  }
  return line;
}

std::vector<Shift> shorten(const Maze& maze, std::span<const Shift> pushes, std::size_t nearby, Effort& effort) {
  Shortener shortener(maze, effort);
  shortener.allow_around(pushes, nearby);
  return shortener.shortest();
}

}  // namespace tickhall::games::sokoban::solver
