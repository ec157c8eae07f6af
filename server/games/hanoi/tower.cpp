#include "games/hanoi/tower.hpp"

#include <algorithm>
#include <ranges>

namespace tickhall::games::hanoi {
namespace {

int third_peg(int one, int other) {
  return pegs - one - other;
}

bool all_on(const Position& position, int peg) {
  return std::ranges::count(position, peg) == std::ssize(position);
}

/// The largest disc that is not on `to` must go there, once, and all smaller ones must first make way for it.
void gather(Position& position, std::size_t discs, int to, std::vector<Move>& moves) {
  while (discs-- > 0) {
    const int from = position[discs];
    if (from == to) continue;
    gather(position, discs, third_peg(from, to), moves);
    moves.push_back({from, to});
    position[discs] = to;
  }
}

}  // namespace

bool is_legal(const Position& position, Move move) {
  return std::ranges::find(position, move.from) < std::ranges::find(position, move.to);
}

void make(Position& position, Move move) {
  *std::ranges::find(position, move.from) = move.to;
}

bool is_solved(const Position& position) {
  return all_on(position, goal);
}

std::vector<Move> shortest_solution(Position position) {
  std::vector<Move> moves;
  gather(position, position.size(), goal, moves);
  return moves;
}

Position scramble(int discs, Random& random) {
  Position position(static_cast<std::size_t>(discs));
  // A solution is longest when no disc is where gather() first wants it, which leaves each disc two pegs.
  while (all_on(position, position.front())) {
    int wanted = goal;
    for (int& peg : std::views::reverse(position)) {
      peg = (wanted + 1 + static_cast<int>(random.below(2))) % pegs;
      wanted = third_peg(peg, wanted);
    }
  }
  return position;
}

}  // namespace tickhall::games::hanoi
