#include "games/puzzle/history.hpp"

#include <utility>

namespace tickhall::games::puzzle {

void History::add(Turn turn) {
  for (; can_redo(); turns_.pop_back()) moves_ -= turns_.back().moves.size();
  moves_ += turn.moves.size();
  turns_.push_back(std::move(turn));
  for (; turns_.size() > depth_ || moves_ > most_moves; turns_.pop_front()) moves_ -= turns_.front().moves.size();
  done_ = turns_.size();
}

}  // namespace tickhall::games::puzzle
