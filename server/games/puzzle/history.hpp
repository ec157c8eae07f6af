#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "games/puzzle/rules.hpp"

namespace tickhall::games::puzzle {

/// What one action did to the line.
struct Turn {
  Line moves;
  /// It took them all back.
  bool restart = false;
};

/// The turns that can be undone and redone. It knows nothing of positions. They lie in one text, each followed by a
/// mark that is no letter, so that a long match is small and quick to copy.
class History {
 public:
  /// Beyond this many moves, or `depth` turns, the oldest turns are forgotten.
  static constexpr std::size_t most_moves = 1'000'000;

  explicit History(std::size_t depth) : depth_(depth) {}

  /// Nothing can be redone afterwards.
  void add(const Turn& turn) {
    text_.resize(done_);
    text_.append(turn.moves).push_back(turn.restart ? restart_mark : turn_mark);
    ++turns_done_;
    for (; turns_done_ > depth_ || text_.size() - oldest_ - turns_done_ > most_moves; --turns_done_) {
      oldest_ = text_.find_first_of(marks, oldest_) + 1;
    }
    if (oldest_ > text_.size() / 2) text_.erase(0, std::exchange(oldest_, 0));
    done_ = text_.size();
  }

  /// Each gives the turn to reverse or repeat.
  Turn undo() {
    const std::size_t mark = done_ - 1;
    done_ = LineView(text_).substr(0, mark).find_last_of(marks) + 1;
    --turns_done_;
    return turn_between(done_, mark);
  }

  Turn redo() {
    const std::size_t mark = text_.find_first_of(marks, done_);
    ++turns_done_;
    return turn_between(std::exchange(done_, mark + 1), mark);
  }

  [[nodiscard]] bool can_undo() const { return turns_done_ > 0; }
  [[nodiscard]] bool can_redo() const { return done_ < text_.size(); }
  [[nodiscard]] std::size_t bytes() const { return text_.size(); }

 private:
  static constexpr std::string_view marks = "\n\r";
  static constexpr char turn_mark = marks[0];
  static constexpr char restart_mark = marks[1];

  [[nodiscard]] Turn turn_between(std::size_t start, std::size_t mark) const {
    return {text_.substr(start, mark - start), text_[mark] == restart_mark};
  }

  std::size_t depth_;
  std::string text_;
  /// Where the turns that can be undone begin and end in the text.
  std::size_t oldest_ = 0;
  std::size_t done_ = 0;
  std::size_t turns_done_ = 0;
};

}  // namespace tickhall::games::puzzle
