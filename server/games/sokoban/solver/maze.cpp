#include "games/sokoban/solver/maze.hpp"

namespace tickhall::games::sokoban::solver {

Maze::Maze(const Board& board, std::span<const Square> fixed) : locking_(board.rule() == Rule::locking) {
  std::vector<bool> is_fixed(static_cast<std::size_t>(board.size()));
  for (const Square square : fixed) is_fixed[static_cast<std::size_t>(square)] = true;

  std::vector<Place> places(is_fixed.size(), wall);
  const auto enter = [&](Square square) {
    if (board.is_wall(square) || is_fixed[static_cast<std::size_t>(square)]) return wall;
    Place& place = places[static_cast<std::size_t>(square)];
    if (place == wall) {
      place = static_cast<Place>(squares_.size());
      squares_.push_back(square);
    }
    return place;
  };

  enter(board.player());
  for (Place place = player(); place < size(); ++place) {
    const Square square = squares_[place];
    auto& neighbours = neighbours_.emplace_back();
    for (const Direction to : directions) neighbours.at(static_cast<std::size_t>(to)) = enter(board.next(square, to));
    is_goal_.push_back(board.is_goal(square) ? 1 : 0);
    if (board.is_goal(square)) goals_.push_back(place);
    if (board.has_box(square)) boxes_.push_back(place);
  }

  for (Square square = 0; square < board.size(); ++square) {
    const bool outside = places[static_cast<std::size_t>(square)] == wall;
    if (outside && board.has_box(square) != board.is_goal(square)) rest_is_solved_ = false;
  }
}

}  // namespace tickhall::games::sokoban::solver
