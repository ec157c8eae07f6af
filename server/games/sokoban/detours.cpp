#include "games/sokoban/detours.hpp"

#include <algorithm>
#include <cstdint>
#include <random>
#include <unordered_map>
#include <vector>

#include "games/sokoban/lurd.hpp"
#include "games/sokoban/paths.hpp"

namespace tickhall::games::sokoban {
namespace {

/// Each push takes a search of the board. This many squares in all take a second or two.
constexpr std::int64_t most_squares_searched = 100'000'000;

struct MadePush {
  Square from = nowhere;
  Direction to{};
  /// A hash of where the boxes stood before it.
  std::uint64_t layout = 0;
};

std::vector<MadePush> made_pushes(Board board, std::string_view line) {
  std::vector<std::uint64_t> keys(static_cast<std::size_t>(board.size()));
  std::ranges::generate(keys, std::mt19937_64(line.size()));
  const auto key = [&](Square square) { return keys[static_cast<std::size_t>(square)]; };
  std::vector<MadePush> pushes;
  std::uint64_t layout = 0;
  for (const char letter : line) {
    const Square from = board.player();
    const Direction to = direction_of(letter);
    if (board.step(to) != Step::push) continue;
    pushes.push_back({from, to, layout});
    layout ^= key(board.player()) ^ key(board.next(board.player(), to));
  }
  return pushes;
}

}  // namespace

Measures measure_without_detours(const Board& start, std::string_view line) {
  const std::vector<MadePush> all = made_pushes(start, line);
  if (std::ssize(all) * start.size() > most_squares_searched) {
    return {{"moves", std::ssize(line)}, {"pushes", std::ssize(all)}};
  }
  std::unordered_map<std::uint64_t, std::size_t> last_with_layout;
  for (std::size_t index = 0; index < all.size(); ++index) last_with_layout[all[index].layout] = index;

  Board board = start;
  std::int64_t moves = 0;
  std::int64_t pushes = 0;
  for (std::size_t next = 0; next < all.size(); ++next, ++pushes) {
    // The boxes may be back where they were with the player on another side of them.
    const std::size_t last = last_with_layout[all[next].layout];
    if (last != next && (all[last].from == board.player() || !walk_to(board, all[last].from).empty())) next = last;
    moves += std::ssize(play_lurd(board, walk_to(board, all[next].from))) + 1;
    board.step(all[next].to);
  }
  return {{"moves", moves}, {"pushes", pushes}};
}

}  // namespace tickhall::games::sokoban
