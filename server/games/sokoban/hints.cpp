#include "games/sokoban/hints.hpp"

#include <algorithm>

#include "games/sokoban/lurd.hpp"
#include "games/sokoban/paths.hpp"
#include "games/sokoban/solver/solver.hpp"

namespace tickhall::games::sokoban {
namespace {

/// A few seconds.
constexpr std::int64_t work_for_a_hint = 500'000'000;
constexpr std::size_t memory_for_a_hint = std::size_t{64} << 20U;

struct Push {
  /// In its line.
  std::size_t index = 0;
  Point from;
  char letter = 0;
};

std::vector<Push> pushes_of(Point player, puzzle::LineView line) {
  std::vector<Push> pushes;
  for (std::size_t index = 0; index < line.size(); ++index) {
    if (is_push(line[index])) pushes.push_back({index, player, line[index]});
    player = moved(player, direction_of(line[index]));
  }
  return pushes;
}

}  // namespace

puzzle::Advice advise(const Board& board, const std::stop_token& stop) {
  const auto keep_going = [&](const Progress& spent) { return spent.work < work_for_a_hint && !stop.stop_requested(); };
  Answer answer = solve(board, {.keep_going = keep_going, .memory_bytes = memory_for_a_hint});
  return {.line = std::move(answer.lurd), .lost = answer.finding == Finding::lost};
}

puzzle::Line rejoin_plan(const Board& board, puzzle::LineView plan, puzzle::LineView played) {
  Point start = board.point_of(board.player());
  for (const char letter : played) start = moved(start, direction_of(letter), -1);
  const std::vector<Push> planned = pushes_of(start, plan);
  const std::vector<Push> made = pushes_of(start, played);
  const auto alike = [](const Push& one, const Push& other) {
    return one.from == other.from && one.letter == other.letter;
  };
  if (made.size() >= planned.size() || !std::equal(made.begin(), made.end(), planned.begin(), alike)) return {};
  const Push& next = planned[made.size()];
  return walk_to(board, board.square_at(next.from)).append(plan.substr(next.index));
}

}  // namespace tickhall::games::sokoban
