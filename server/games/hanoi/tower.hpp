#pragma once

#include <cstdint>
#include <vector>

#include "games/random.hpp"

namespace tickhall::games::hanoi {

inline constexpr int most_discs = 12;
inline constexpr int pegs = 3;
inline constexpr int goal = 2;

/// The peg of each disc, the smallest first. Every such list is a legal position, since discs lie in order of size.
using Position = std::vector<int>;

struct Move {
  int from = 0;
  int to = 0;

  bool operator==(const Move&) const = default;
};

bool is_legal(const Position& position, Move move);

/// The move must be legal.
void make(Position& position, Move move);

bool is_solved(const Position& position);

std::vector<Move> shortest_solution(Position position);

/// 2^discs - 1, which no position of that many discs exceeds.
constexpr std::int64_t moves_for_tower(int discs) {
  return (std::int64_t{1} << discs) - 1;
}

/// Any position, at even odds, that is no whole tower and yet as far from solved as one. Needs two discs or more.
Position scramble(int discs, Random& random);

}  // namespace tickhall::games::hanoi
