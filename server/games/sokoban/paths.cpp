#include "games/sokoban/paths.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "games/puzzle/puzzle.hpp"
#include "games/sokoban/floor.hpp"
#include "games/sokoban/square_map.hpp"
#include "games/sokoban/walker.hpp"

namespace tickhall::games::sokoban {
namespace {

/// How many squares the walks of one box's search may visit in all, and what it does after that.
struct Budget {
  std::size_t visits = 0;
  /// Searches for every walk, and gives up at the end of the budget. Otherwise it searches only for walks that leave
  /// the box, and then goes on with `long_walk` as their length.
  bool gives_up = false;
};

/// Logs of rules 1 need exactly the ways that this finds.
constexpr Budget rules_1_budget{100'000, true};
constexpr Budget push_budget{500'000};
/// Where a box can go does not depend on how long the walks are.
constexpr Budget reach_budget{0};

/// Longer than any walk that keeps to the squares around the box.
constexpr int long_walk = 8;

/// Goes through the places of one box, a push at a time.
class BoxSearch {
 public:
  BoxSearch(const Board& board, Square box, Budget budget)
      : board_(&board), budget_(budget), floor_(board, box), walker_(board, box), known_(board) {
    if (board.has_box(box)) places_.push_back({.box = box, .player = board.player()});
  }

  /// Adds the places that take one more push. False if there are none.
  bool deepen() {
    const std::size_t from = std::exchange(deepest_, places_.size());
    for (std::size_t index = from; index < deepest_ && (has_budget() || !budget_.gives_up); ++index) push_on(index);
    return places_.size() > deepest_;
  }

  [[nodiscard]] std::vector<Square> squares() const {
    std::vector<Square> squares;
    for (Square square = 0; square < board_->size(); ++square) {
      if (known_[square] != Places{} && square != places_.front().box) squares.push_back(square);
    }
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
      if (lurd.size() > puzzle::longest_line) break;  // The puzzle will refuse it.
    }
    return lurd;
  }

 private:
  struct Place {
    Square box = nowhere;
    Square player = nowhere;
    Direction pushed = Direction::up;
    int moves = 0;
    std::uint32_t before = 0;
  };

  /// Indexes of the places on one square, by the direction of the push that led there. 0 for none.
  using Places = std::array<std::uint32_t, directions.size()>;

  [[nodiscard]] bool has_budget() const { return walker_.visits() < budget_.visits; }
  [[nodiscard]] Square behind(Square box, Direction to) const { return floor_.next(box, opposite(to)); }

  /// The index of the place that this push leads to, or 0.
  std::uint32_t& known_after(Square box, Direction to) {
    return known_[floor_.next(box, to)].at(static_cast<std::size_t>(to));
  }

  bool is_worth_trying(Square box, Direction to) {
    if (floor_.next(box, to) == nowhere || behind(box, to) == nowhere) return false;
    const std::size_t known = known_after(box, to);
    return known == 0 || known >= deepest_;
  }

  /// For each push that is worth trying, the length of the walk to the square behind the box, if there is one.
  std::array<std::optional<int>, directions.size()> walks_from(const Place& place, bool is_start) {
    const bool searches_all = is_start || budget_.gives_up;
    const Direction side = opposite(place.pushed);
    std::array<std::optional<int>, directions.size()> walks;
    std::vector<Square> wanted;
    for (const Direction to : directions) {
      if (!is_worth_trying(place.box, to)) continue;
      std::optional<int>& walk = walks.at(static_cast<std::size_t>(to));
      if (!searches_all) {
        walk = floor_.steps_around(place.box, side, opposite(to));
        if (walk || !floor_.joins(place.box, side, opposite(to))) continue;
        if (!has_budget()) walk = long_walk;
      }
      if (!walk) wanted.push_back(behind(place.box, to));
    }
    if (wanted.empty() && !searches_all) return walks;
    walker_.search(place.player, place.box, wanted);
    for (const Direction to : directions) {
      const Square square = behind(place.box, to);
      if (std::ranges::count(wanted, square) == 0 || !walker_.reached(square)) continue;
      walks.at(static_cast<std::size_t>(to)) = walker_.distance(square);
    }
    return walks;
  }

  void push_on(std::size_t index) {
    const Place place = places_[index];
    if (board_->locks(place.box)) return;
    const auto walks = walks_from(place, index == 0);
    for (const Direction to : directions) {
      const std::optional<int>& walk = walks.at(static_cast<std::size_t>(to));
      if (!walk) continue;
      const Place pushed{floor_.next(place.box, to), place.box, to, place.moves + *walk + 1,
                         static_cast<std::uint32_t>(index)};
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
  Budget budget_;
  Floor floor_;
  Walker walker_;
  /// By the number of pushes. The first is the start.
  std::vector<Place> places_;
  /// Where those with the most pushes begin.
  std::size_t deepest_ = 0;
  SquareMap<Places> known_;
};

std::string find_way(BoxSearch search, Square square) {
  std::string lurd;
  while (lurd.empty() && search.deepen()) lurd = search.way_to(square);
  return lurd;
}

}  // namespace

std::string walk_to(const Board& board, Square square) {
  return board.is_free(square) ? Walker(board, nowhere).way(board.player(), nowhere, square) : "";
}

std::vector<Square> reach_of(const Board& board, Square box) {
  BoxSearch search(board, box, reach_budget);
  while (search.deepen()) {
  }
  return search.squares();
}

std::string push_to(const Board& board, Square box, Square square, int rules) {
  if (!board.is_free(square)) return {};
  const std::string lurd = rules == 1 ? find_way({board, box, rules_1_budget}, square) : "";
  return lurd.empty() ? find_way({board, box, push_budget}, square) : lurd;
}

}  // namespace tickhall::games::sokoban
