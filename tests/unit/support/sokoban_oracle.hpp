#pragma once

// Small random positions, and a search with no pruning that says how they end.

#include <deque>
#include <unordered_set>

#include "games/random.hpp"
#include "games/sokoban/lurd.hpp"
#include "games/sokoban/solver/solver.hpp"

namespace tickhall::tests {

using games::sokoban::Board;
using games::sokoban::Rule;

/// The fewest pushes that put every box on a goal. A win needs a push, so `at_least_one` asks for a win.
inline std::optional<int> fewest_pushes(const Board& start, bool at_least_one = false) {
  using games::sokoban::Step;
  // The layout in the high bits, so boards may have 56 squares.
  const auto key_of = [](std::uint64_t boxes, const Board& board) {
    return (boxes << 8U) + static_cast<std::uint64_t>(board.player());
  };
  const auto bit = [](int square) { return std::uint64_t{1} << static_cast<unsigned>(square); };
  struct Entry {
    Board board;
    std::uint64_t boxes;
    int pushes;
  };
  std::deque<Entry> queue{{start, 0, 0}};
  for (const int box : start.boxes()) queue.front().boxes += bit(box);
  std::unordered_set<std::uint64_t> seen;
  while (!queue.empty()) {
    auto [board, boxes, pushes] = std::move(queue.front());
    queue.pop_front();
    if (board.all_boxes_on_goals() && (pushes > 0 || !at_least_one)) return pushes;
    if (!seen.insert(key_of(boxes, board)).second) continue;
    for (const games::Direction to : games::directions) {
      const Step made = board.step(to);
      if (made == Step::blocked) continue;
      if (made == Step::push) {
        queue.push_back({board, boxes - bit(board.player()) + bit(board.next(board.player(), to)), pushes + 1});
      } else if (!seen.contains(key_of(boxes, board))) {
        queue.push_front({board, boxes, pushes});
      }
      board.take_back(to, made);
    }
  }
  return std::nullopt;
}

/// Boxes pulled off their goals at random, which can be won under `classic`, and then a few steps that may spoil it.
/// It has no border, and parts of it may be out of reach.
inline Board random_position(games::Random& random, Rule rule) {
  using games::sokoban::Step;
  const std::uint32_t width = 4 + random.below(2);
  const std::uint32_t height = 3 + random.below(2);
  std::vector<std::string> rows(height, std::string(width, ' '));
  const auto anywhere = [&]() -> char& { return rows[random.below(height)][random.below(width)]; };
  for (auto walls = random.below(5); walls > 0; --walls) anywhere() = '#';
  anywhere() = '@';
  for (auto boxes = 1 + random.below(4); boxes > 0;) {
    if (char& square = anywhere(); square == ' ') {
      square = '*';
      --boxes;
    }
  }

  Board board(rows, Rule::classic);
  for (int turn = 0; turn < 60; ++turn) {
    const games::Direction to = random.pick(games::directions);
    if (!board.is_free(board.next(board.player(), games::opposite(to)))) continue;
    board.take_back(to, board.has_box(board.next(board.player(), to)) ? Step::push : Step::walk);
  }
  for (auto steps = random.below(8); steps > 0; --steps) board.step(random.pick(games::directions));
  rows = board.rows();
  for (std::string& row : rows) row.resize(width, ' ');
  return {rows, rule};
}

inline games::sokoban::Limits work_of(std::int64_t most) {
  return {.keep_going = [most](const auto& progress) { return progress.work < most; }};
}

inline std::string picture_of(const Board& board) {
  std::string picture = std::string(name_of(board.rule())) + ", " + std::to_string(board.width()) + " wide\n";
  for (const std::string& row : board.rows()) picture += "|" + row + "\n";
  return picture;
}

/// True if the line is plain LURD in the right case, and its last step is the first that wins.
inline bool wins(Board board, std::string_view lurd) {
  bool won = false;
  for (const char letter : lurd) {
    const games::Direction to = games::sokoban::direction_of(letter);
    const auto made = board.step(to);
    if (won || made == games::sokoban::Step::blocked || games::sokoban::letter_of(to, made) != letter) return false;
    won = made == games::sokoban::Step::push && board.all_boxes_on_goals();
  }
  return won;
}

}  // namespace tickhall::tests
