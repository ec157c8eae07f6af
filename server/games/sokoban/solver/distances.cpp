#include "games/sokoban/solver/distances.hpp"

namespace tickhall::games::sokoban::solver {

std::vector<Distance> distances_to(const Maze& maze, Way way, std::span<const Place> targets,
                                   std::span<const Place> frozen) {
  std::vector<std::uint8_t> blocked(maze.size());
  blocked[wall] = 1;
  for (const Place box : frozen) blocked[box] = 1;
  const auto can_push = [&](Place box, Direction to) {
    return (blocked[box] | blocked[maze.next(box, to)] | blocked[maze.before(box, to)]) == 0 && !maze.locks(box);
  };

  std::vector<Distance> distances(maze.size(), unreachable);
  for (const Place target : targets) distances[target] = 0;
  std::vector<Place> queue;
  queue.reserve(maze.size());
  queue.assign(targets.begin(), targets.end());
  for (std::size_t done = 0; done < queue.size(); ++done) {
    const Place nearer = queue[done];
    for (const Direction to : directions) {
      const Place further = maze.next(nearer, to);
      if (distances[further] != unreachable) continue;
      if (way == Way::forward ? !can_push(further, opposite(to)) : !can_push(nearer, to)) continue;
      distances[further] = static_cast<Distance>(distances[nearer] + 1);
      queue.push_back(further);
    }
  }
  return distances;
}

DistanceTable::DistanceTable(const Maze& maze, Way way, std::span<const Place> frozen)
    : targets_(maze.targets(way).size()), distances_(maze.size() * targets_) {
  for (std::size_t target = 0; target < targets_; ++target) {
    const auto column = distances_to(maze, way, std::span(maze.targets(way)).subspan(target, 1), frozen);
    for (std::size_t place = 0; place < column.size(); ++place) distances_[(place * targets_) + target] = column[place];
  }
}

}  // namespace tickhall::games::sokoban::solver
