#include "games/sokoban/paths.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "games/sokoban/square_map.hpp"

namespace tickhall::games::sokoban {
namespace {

/// How many squares the walks of one box's search may visit in all.
constexpr std::size_t most_visits = 100'000;

/// Searches breadth first, again and again, with one box lifted off the board and put down elsewhere.
class Walker {
 public:
  Walker(const Board& board, Square lifted) : board_(&board), lifted_(lifted), marks_(board) {}

  [[nodiscard]] bool is_clear(Square square) const {
    return board_->is_free(square) || (square == lifted_ && square != nowhere);
  }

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

  const Board* board_;
  Square lifted_;
  SquareMap<Mark> marks_;
  std::vector<Square> queue_;
  int round_ = 0;
  std::size_t visits_ = 0;
};

/// Goes through the places of one box, a push at a time.
class BoxSearch {
 public:
  BoxSearch(const Board& board, Square box) : board_(&board), walker_(board, box), known_(board) {
    if (board.has_box(box)) places_.push_back({.box = box, .player = board.player()});
  }

  /// Adds the places that take one more push. False if there are none.
  bool deepen() {
    const std::size_t from = std::exchange(deepest_, places_.size());
    for (std::size_t index = from; index < deepest_ && walker_.visits() < most_visits; ++index) push_on(index);
    return places_.size() > deepest_;
  }

  [[nodiscard]] std::vector<Square> squares() const {
    std::vector<Square> squares;
    for (const Place& place : places_) {
      if (place.box != places_.front().box) squares.push_back(place.box);
    }
    std::ranges::sort(squares);
    squares.erase(std::ranges::unique(squares).begin(), squares.end());
    return squares;
  }

  /// Empty if the box has not got there yet.
  std::string way_to(Square square) {
    std::size_t best = 0;
    for (const std::size_t index : known_[square]) {
      if (index != 0 && (best == 0 || places_[index].moves < places_[best].moves)) best = index;
    }
    std::vector<Place> route;
    for (std::size_t index = best; index != 0; index = places_[index].before) route.push_back(places_[index]);
    std::ranges::reverse(route);
    std::string lurd;
    for (const Place& place : route) {
      const Place& before = places_[place.before];
      lurd += walker_.way(before.player, before.box, behind(before.box, place.pushed));
      lurd += letter_of(place.pushed, Step::push);
    }
    return lurd;
  }

 private:
  struct Place {
    Square box = nowhere;
    Square player = nowhere;
    Direction pushed = Direction::up;
    int moves = 0;
    std::size_t before = 0;
  };

  [[nodiscard]] Square behind(Square box, Direction to) const { return board_->next(box, opposite(to)); }

  /// The index of the place that this push leads to, or 0.
  std::uint32_t& known_after(Square box, Direction to) {
    return known_[board_->next(box, to)].at(static_cast<std::size_t>(to));
  }

  bool is_worth_trying(Square box, Direction to) {
    const std::size_t known = known_after(box, to);
    return walker_.is_clear(board_->next(box, to)) && walker_.is_clear(behind(box, to)) &&
           (known == 0 || known >= deepest_);
  }

  void push_on(std::size_t index) {
    const Place place = places_[index];
    if (board_->locks(place.box)) return;
    std::vector<Square> sides;
    for (const Direction to : directions) {
      if (is_worth_trying(place.box, to)) sides.push_back(behind(place.box, to));
    }
    walker_.search(place.player, place.box, sides);
    for (const Direction to : directions) {
      const Square side = behind(place.box, to);
      if (!is_worth_trying(place.box, to) || !walker_.reached(side)) continue;
      const Place pushed{board_->next(place.box, to), place.box, to, place.moves + walker_.distance(side) + 1, index};
      std::uint32_t& known = known_after(place.box, to);
      if (known == 0) {
        known = static_cast<std::uint32_t>(places_.size());
        places_.push_back(pushed);
      } else if (pushed.moves < places_[known].moves) {
        places_[known] = pushed;
      }
    }
  }

  const Board* board_;
  Walker walker_;
  /// By the number of pushes. The first is the start.
  std::vector<Place> places_;
  /// Where those with the most pushes begin.
  std::size_t deepest_ = 0;
  SquareMap<std::array<std::uint32_t, directions.size()>> known_;
};

}  // namespace

std::string walk_to(const Board& board, Square square) {
  return board.is_free(square) ? Walker(board, nowhere).way(board.player(), nowhere, square) : "";
}

std::vector<Square> reach_of(const Board& board, Square box) {
  BoxSearch search(board, box);
  while (search.deepen()) {
  }
  return search.squares();
}

std::string push_to(const Board& board, Square box, Square square) {
  if (!board.is_free(square)) return {};
  BoxSearch search(board, box);
  std::string lurd;
  while (lurd.empty() && search.deepen()) lurd = search.way_to(square);
  return lurd;
}

}  // namespace tickhall::games::sokoban
