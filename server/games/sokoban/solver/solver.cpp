#include "games/sokoban/solver/solver.hpp"

#include "games/sokoban/solver/deadlocks.hpp"
#include "games/sokoban/solver/search.hpp"
#include "games/sokoban/solver/shorten.hpp"

namespace tickhall::games::sokoban {
namespace {

using namespace solver;

constexpr int most_shortenings = 8;
/// Divided by the size of a maze, it gives the layouts that one shortening may look at.
constexpr std::size_t work_for_shortening = 300'000;

/// Leaves the best line so far in `lurd`, even if it gives up.
void find_win(const Maze& maze, Effort& effort, std::string& lurd) {
  if (!maze.rest_is_solved() || maze.boxes().empty()) return;
  auto pushes = search(maze, effort);
  if (!pushes) return;
  lurd = line_of(maze, *pushes, effort);
  for (int round = 0; round < most_shortenings; ++round) {
    pushes = shorten(maze, *pushes, work_for_shortening / maze.size(), effort);
    std::string line = line_of(maze, *pushes, effort);
    if (line.size() >= lurd.size()) return;
    lurd = std::move(line);
  }
}

}  // namespace

Answer solve(const Board& board, const Limits& limits) {
  Effort effort(limits);
  Answer answer{.finding = Finding::lost};
  try {
    // Frozen boxes are as good as walls, and decoration is then outside the maze.
    find_win(Maze(board, frozen_boxes(board)), effort, answer.lurd);
  } catch (const GaveUp& gave_up) {
    answer.finding = gave_up.why;
  }
  if (!answer.lurd.empty()) answer.finding = Finding::solved;
  answer.spent = effort.progress();
  return answer;
}

}  // namespace tickhall::games::sokoban
