#include "games/snake/mazes.hpp"

#include <array>
#include <initializer_list>

#include "games/snake/snake.hpp"

namespace tickhall::games::snake {
namespace {

/// Each line runs through its points, and is repeated at every quarter turn, so that no side of a maze is easier.
std::vector<Wall> turned_four_ways(std::initializer_list<std::vector<Point>> lines) {
  std::vector<Wall> walls;
  for (std::vector<Point> line : lines) {
    for (int turn = 0; turn < 4; ++turn) {
      for (std::size_t end = 1; end < line.size(); ++end) walls.push_back(wall_between(line[end - 1], line[end]));
      for (Point& point : line) point = {maze_side - point.y, point.x};
    }
  }
  return walls;
}

}  // namespace

Wall wall_between(Point one, Point other) {
  return widened(box_between(one, other), body_width / 2);
}

// They share a leaderboard, so they are tuned to give the same scores. All leave the middle row free for the start.
std::span<const std::vector<Wall>> maze_layouts() {
  static const std::array layouts{
      // Two courts, one inside the other.
      turned_four_ways({{{210, 510}, {210, 210}, {510, 210}}, {{420, 480}, {420, 420}, {480, 420}}}),
      // A crossroads.
      turned_four_ways({{{210, 420}, {420, 420}, {420, 210}}, {{210, 210}, {240, 210}}}),
      // A windmill.
      turned_four_ways({{{450, 15}, {450, 210}}, {{240, 450}, {450, 450}}}),
      // A weave.
      turned_four_ways({{{210, 240}, {480, 240}}, {{210, 450}, {480, 450}}}),
  };
  return layouts;
}

}  // namespace tickhall::games::snake
