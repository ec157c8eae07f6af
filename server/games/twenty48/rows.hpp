#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "games/twenty48/powers.hpp"

namespace tickhall::games::twenty48 {

/// Spreads a key over the high bits, which then index a table.
constexpr std::uint64_t scatter(std::uint64_t key) {
  return key * 0x9e3779b97f4a7c15U;
}

/// What the search needs to know of a row or a column.
struct RowFacts {
  /// No row is all ones, so this marks an unused place in the table.
  PackedRow row = ~PackedRow{0};
  /// After a slide towards its first cell, and towards its last.
  std::array<PackedRow, 2> slid{};
  /// How promising it looks. A board is worth the sum of its rows and columns.
  double worth = 0;
};

/// Remembers the rows that one search meets. They are few, whereas a table of all rows would fit only the smallest
/// boards.
class Rows {
 public:
  explicit Rows(std::size_t length) : length_(length) {}

  /// Valid until the next call.
  const RowFacts& operator[](PackedRow row) {
    RowFacts& facts = table_[scatter(row) >> (64 - bits)];
    if (facts.row != row) [[unlikely]] {
      facts = facts_of(row);
    }
    return facts;
  }

 private:
  static constexpr unsigned bits = 12;

  [[nodiscard]] RowFacts facts_of(PackedRow row) const;

  std::size_t length_;
  std::vector<RowFacts> table_ = std::vector<RowFacts>(std::size_t{1} << bits);
};

}  // namespace tickhall::games::twenty48
