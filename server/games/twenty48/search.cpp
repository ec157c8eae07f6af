#include "games/twenty48/search.hpp"

#include <algorithm>
#include <limits>

#include "games/twenty48/rows.hpp"

namespace tickhall::games::twenty48 {
namespace {

/// The search goes one new tile deeper while it expects to stay within this many cells of the boards that it weighs.
constexpr std::int64_t cells_to_aim_for = 600'000;
/// Where it expected wrongly, it gives up that depth here.
constexpr std::int64_t most_cells = 4 * cells_to_aim_for;
constexpr int most_depth = 8;
/// What is less likely than this is not looked into.
constexpr double least_chance = 1e-4;
constexpr double cost_of_losing = 2e6;
constexpr double impossible = std::numeric_limits<double>::lowest();

/// The size is a constant so that the loops over a board unroll.
template <std::size_t size>
class Expectimax {
 public:
  explicit Expectimax(int twos) : chance_of_two_(twos / 100.0) {}

  std::optional<Direction> choose(const Powers& powers) {
    Grid grid;
    std::copy_n(powers.begin(), size, grid.begin());
    std::optional<Direction> choice;
    std::int64_t cells_before = 1;
    for (int depth = 0; depth <= most_depth; ++depth) {
      cells_ = 0;
      const Worths worths = worth_of_moves(grid, depth, 1);
      const auto best = std::ranges::max_element(worths);
      if (*best == impossible || cells_ > most_cells) break;
      choice = directions.at(static_cast<std::size_t>(best - worths.begin()));
      if (cells_ * cells_ / cells_before > cells_to_aim_for) break;
      cells_before = cells_;
    }
    return choice;
  }

 private:
  using Grid = std::array<PackedRow, size>;
  /// In the order of `directions`.
  using Worths = std::array<double, 4>;

  struct Known {
    Grid grid{};
    double worth = 0;
    int depth = 0;
  };
  static constexpr unsigned known_bits = 12;

  static Grid transposed(const Grid& grid) {
    Grid columns{};
#pragma GCC unroll 8
    for (std::size_t y = 0; y < size; ++y) {
#pragma GCC unroll 8
      for (std::size_t x = 0; x < size; ++x) columns[x] |= power_in(power_at(grid[y], x), y);
    }
    return columns;
  }

  double static_worth(const Grid& grid) {
    const Grid columns = transposed(grid);
    double worth = 0;
#pragma GCC unroll 8
    for (std::size_t line = 0; line < size; ++line) {
      worth += rows_[grid[line]].worth;
      worth += rows_[columns[line]].worth;
    }
    return worth;
  }

  /// `depth` is how many more new tiles to foresee, and `chance` how likely this board is.
  Worths worth_of_moves(const Grid& grid, int depth, double chance) {
    cells_ += std::int64_t{size * size};
    const bool is_leaf = depth == 0 || chance < least_chance || cells_ > most_cells;
    Worths worths{};
    std::size_t move = 0;
    for (const bool vertical : {true, false}) {
      const Grid lines = vertical ? transposed(grid) : grid;
      for (const Grid& slid : slid_both_ways(lines)) {
        double& worth = worths[move++];
        if (slid == lines) {
          worth = impossible;
        } else if (is_leaf) {
          worth = static_worth(slid);
        } else {
          worth = worth_before_a_tile(vertical ? transposed(slid) : slid, depth, chance);
        }
      }
    }
    return worths;
  }

  std::array<Grid, 2> slid_both_ways(const Grid& lines) {
    std::array<Grid, 2> slid{};
#pragma GCC unroll 8
    for (std::size_t line = 0; line < size; ++line) {
      const RowFacts& facts = rows_[lines[line]];
      slid[0][line] = facts.slid[0];
      slid[1][line] = facts.slid[1];
    }
    return slid;
  }

  double worth_before_a_move(const Grid& grid, int depth, double chance) {
    const double best = std::ranges::max(worth_of_moves(grid, depth, chance));
    return best == impossible ? static_worth(grid) - cost_of_losing : best;
  }

  double worth_before_a_tile(const Grid& grid, int depth, double chance) {
    std::uint64_t hash = 0;
    for (const PackedRow row : grid) hash = scatter(hash + row + (hash >> 32U));
    Known& known = known_[hash >> (64 - known_bits)];
    if (known.depth >= depth && known.grid == grid) return known.worth;
    const double worth = average_over_tiles(grid, depth, chance);
    known = {grid, worth, depth};
    return worth;
  }

  double average_over_tiles(const Grid& grid, int depth, double chance) {
    int empty = 0;
    for (const PackedRow row : grid) {
      for (std::size_t x = 0; x < size; ++x) empty += power_at(row, x) == 0 ? 1 : 0;
    }
    double worth = 0;
    for (std::size_t y = 0; y < size; ++y) {
      for (std::size_t x = 0; x < size; ++x) {
        if (power_at(grid[y], x) != 0) continue;
        for (const PackedRow power : {1U, 2U}) {
          const double odds = (power == 1 ? chance_of_two_ : 1 - chance_of_two_) / empty;
          Grid next = grid;
          next[y] |= power_in(power, x);
          worth += odds * worth_before_a_move(next, depth - 1, chance * odds);
        }
      }
    }
    return worth;
  }

  double chance_of_two_;
  Rows rows_{size};
  std::vector<Known> known_ = std::vector<Known>(std::size_t{1} << known_bits);
  std::int64_t cells_ = 0;
};

template <std::size_t size>
std::optional<Direction> choose_on_size(const Board& board, int twos) {
  if constexpr (size < largest_size) {
    if (board.size() > size) return choose_on_size<size + 1>(board, twos);
  }
  return Expectimax<size>(twos).choose(pack(board));
}

}  // namespace

std::optional<Direction> best_move(const Board& board, int twos) {
  return choose_on_size<smallest_size>(board, twos);
}

}  // namespace tickhall::games::twenty48
