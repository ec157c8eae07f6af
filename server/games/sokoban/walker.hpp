#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "games/sokoban/board.hpp"
#include "games/sokoban/square_map.hpp"

namespace tickhall::games::sokoban {

/// Searches breadth first, again and again, with one box lifted off the board and put down elsewhere.
class Walker {
 public:
  Walker(const Board& board, Square lifted) : board_(&board), lifted_(lifted), marks_(board) {}

  /// Stops as soon as it has found all that is wanted.
  void search(Square from, Square box, std::span<const Square> wanted) {
    ++round_;
    marks_[from] = {round_, 0};
    queue_.assign(1, from);
    const auto found = [&](Square square) { return reached(square); };
    for (std::size_t next = 0; next < queue_.size() && !std::ranges::all_of(wanted, found); ++next) {
      const Square here = queue_[next];
      const Point point = board_->point_of(here);
      for (const Direction to : directions) {
        const Square square = board_->square_at(moved(point, to));
        if (square == box || reached(square) || !is_clear(square)) continue;
        marks_[square] = {round_, static_cast<std::uint16_t>(marks_[here].distance + 1), to};
        queue_.push_back(square);
      }
    }
    visits_ += queue_.size();
  }

  [[nodiscard]] bool reached(Square square) const { return marks_[square].round == round_; }
  [[nodiscard]] int distance(Square square) const { return marks_[square].distance; }
  [[nodiscard]] std::size_t visits() const { return visits_; }

  /// Empty if there is none.
  std::string way(Square from, Square box, Square goal) {
    search(from, box, std::array{goal});
    std::string lurd;
    for (Square at = goal; reached(at) && at != from; at = board_->next(at, opposite(marks_[at].entered))) {
      lurd += letter_of(marks_[at].entered, Step::walk);
    }
    std::ranges::reverse(lurd);
    return lurd;
  }

 private:
  struct Mark {
    int round = 0;
    std::uint16_t distance = 0;
    Direction entered = Direction::up;
  };

  [[nodiscard]] bool is_clear(Square square) const {
    return board_->is_free(square) || (square == lifted_ && square != nowhere);
  }

  const Board* board_;
  Square lifted_;
  SquareMap<Mark> marks_;
  std::vector<Square> queue_;
  int round_ = 0;
  std::size_t visits_ = 0;
};

}  // namespace tickhall::games::sokoban
