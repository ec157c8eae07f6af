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
  for (std::size_t cell = 0; cell < length; ++cell) result |= power_in(power_at(row, cell), length - 1 - cell);
  return result;
}

PackedRow slid_to_first(PackedRow row, std::size_t length) {
  PackedRow result = 0;
  std::size_t filled = 0;
  PackedRow may_merge = 0;
  for (std::size_t cell = 0; cell < length; ++cell) {
    const PackedRow power = power_at(row, cell);
    if (power == 0) continue;
    const bool merges = power == may_merge;
    result += merges ? power_in(1, filled - 1) : power_in(power, filled++);
    may_merge = merges ? 0 : power;
  }
  return result;
}

/// Tiles that have an equal beside them, once the gaps are closed.
int tiles_that_can_merge(PackedRow row, std::size_t length) {
  int count = 0;
  int run = 0;
  PackedRow previous = 0;
  for (std::size_t cell = 0; cell < length; ++cell) {
    const PackedRow power = power_at(row, cell);
    if (power == 0) continue;
    run = power == previous ? run + 1 : 1;
    if (run > 1) count += run == 2 ? 2 : 1;
    previous = power;
  }
  return count;
}

double worth_of(PackedRow row, std::size_t length) {
  double worth = for_a_tile_that_can_merge * tiles_that_can_merge(row, length);
  double rises = 0;
  double falls = 0;
  double previous = 0;
  for (std::size_t cell = 0; cell < length; ++cell) {
    const auto power = static_cast<double>(power_at(row, cell));
    const double cube = power * power * power;
    worth += power == 0 ? for_an_empty_cell : -against_bulk * cube * std::sqrt(power);
    const double height = cube * power;
    if (cell > 0) (height > previous ? rises : falls) += std::abs(height - previous);
    previous = height;
  }
  // A row that only rises or only falls is in order.
  return worth - (against_disorder * std::min(rises, falls));
}

}  // namespace

RowFacts Rows::facts_of(PackedRow row) const {
  const PackedRow slid_to_last = reversed(slid_to_first(reversed(row, length_), length_), length_);
  return {.row = row, .slid = {slid_to_first(row, length_), slid_to_last}, .worth = worth_of(row, length_)};
}

}  // namespace tickhall::games::twenty48
