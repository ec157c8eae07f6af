#pragma once

#include <deque>

#include "games/puzzle/rules.hpp"

namespace tickhall::games::puzzle {

/// What one action did to the line.
struct Turn {
  Line moves;
  /// It took them all back.
  bool restart = false;
};

/// The turns that can be undone and redone. It knows nothing of positions.
class History {
 public:
  /// Beyond this many moves, or `depth` turns, the oldest turns are forgotten.
  static constexpr std::size_t most_moves = 1'000'000;

  explicit History(std::size_t depth) : depth_(depth) {}

  /// Nothing can be redone afterwards.
  void add(Turn turn) {
    for (; can_redo(); turns_.pop_back()) moves_ -= turns_.back().moves.size();
    moves_ += turn.moves.size();
    turns_.push_back(std::move(turn));
    for (; turns_.size() > depth_ || moves_ > most_moves; turns_.pop_front()) moves_ -= turns_.front().moves.size();
    done_ = turns_.size();
  }

  /// Each gives the turn to reverse or repeat, valid until the next call.
  const Turn& undo() { return turns_.at(--done_); }
  const Turn& redo() { return turns_.at(done_++); }

  [[nodiscard]] bool can_undo() const { return done_ > 0; }
  [[nodiscard]] bool can_redo() const { return done_ < turns_.size(); }

 private:
  std::size_t depth_;
  std::deque<Turn> turns_;
  std::size_t done_ = 0;
  std::size_t moves_ = 0;
};

}  // namespace tickhall::games::puzzle
