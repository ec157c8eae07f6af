#include "games/twenty48/rows.hpp"

#include <algorithm>
#include <cmath>

namespace tickhall::games::twenty48 {
namespace {

// The terms and their weights are those that Robert Xiao and Petr Morávek published for expectimax on 4 by 4.
constexpr double for_an_empty_cell = 270;
constexpr double for_a_tile_that_can_merge = 700;
constexpr double against_disorder = 47;
constexpr double against_bulk = 11;

PackedRow reversed(PackedRow row, std::size_t length) {
  PackedRow result = 0;
  for (std::size_t cell = 0; cell < length; ++cell) result |= rank_in(rank_at(row, cell), length - 1 - cell);
  return result;
}

PackedRow slid_to_first(PackedRow row, std::size_t length) {
  PackedRow result = 0;
  std::size_t filled = 0;
  PackedRow may_merge = 0;
  for (std::size_t cell = 0; cell < length; ++cell) {
    const PackedRow rank = rank_at(row, cell);
    if (rank == 0) continue;
    const bool merges = rank == may_merge;
    result += merges ? rank_in(1, filled - 1) : rank_in(rank, filled++);
    may_merge = merges ? 0 : rank;
  }
  return result;
}

/// Tiles that have an equal beside them, once the gaps are closed.
int tiles_that_can_merge(PackedRow row, std::size_t length) {
  int count = 0;
  int run = 0;
  PackedRow previous = 0;
  for (std::size_t cell = 0; cell < length; ++cell) {
    const PackedRow rank = rank_at(row, cell);
    if (rank == 0) continue;
    run = rank == previous ? run + 1 : 1;
    if (run > 1) count += run == 2 ? 2 : 1;
    previous = rank;
  }
  return count;
}

double worth_of(PackedRow row, std::size_t length) {
  double worth = for_a_tile_that_can_merge * tiles_that_can_merge(row, length);
  double rises = 0;
  double falls = 0;
  double previous = 0;
  for (std::size_t cell = 0; cell < length; ++cell) {
    const auto rank = static_cast<double>(rank_at(row, cell));
    const double cube = rank * rank * rank;
    worth += rank == 0 ? for_an_empty_cell : -against_bulk * cube * std::sqrt(rank);
    const double height = cube * rank;
    if (cell > 0) (height > previous ? rises : falls) += std::abs(height - previous);
    previous = height;
  }
  // A row that only rises or only falls is in order.
  return worth - (against_disorder * std::min(rises, falls));
}

}  // namespace

RowFacts Rows::study(PackedRow row) const {
  const PackedRow slid_to_last = reversed(slid_to_first(reversed(row, length_), length_), length_);
  return {.row = row, .slid = {slid_to_first(row, length_), slid_to_last}, .worth = worth_of(row, length_)};
}

}  // namespace tickhall::games::twenty48
