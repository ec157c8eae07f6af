// A pasted line of Sokoban moves.

#include "games/sokoban/lurd.hpp"

#include <ranges>

#include "fuzz/target.hpp"
#include "games/sokoban/run_lengths.hpp"

namespace tickhall::fuzz {
namespace {

using namespace games::sokoban;

/// It has a gap in its wall, so that steps also meet the edge of the grid.
Board room(Rule rule) {
  const std::vector<std::string> rows{"#########", "#       #", "#  $ *  #", "#  @ $ .#", "# .      ", "#########"};
  return {rows, rule};
}

void play_and_take_back(const std::string& letters, Rule rule) {
  Board board = room(rule);
  const std::optional<std::string> played = unless_refused([&] { return play_lurd(board, letters); });
  if (!played) return;
  require(played->size() == letters.size() || board.all_boxes_on_goals(), "only a win cuts a line short");

  Board again = room(rule);
  require(play_lurd(again, *played) == *played && again.rows() == board.rows(), "what was played plays the same");
  for (const char letter : std::views::reverse(*played)) {
    board.take_back(direction_of(letter), is_push(letter) ? Step::push : Step::walk);
  }
  require(board.rows() == room(rule).rows(), "taking every step back restores the level");
}

}  // namespace

void try_input(std::string_view input) {
  const std::optional<std::string> letters = unless_refused([&] { return read_lurd(input); });
  if (!letters) return;
  require(letters->size() <= most_lurd_steps, "a line keeps its limit");
  require(letters->find_first_not_of(lurd_letters) == std::string::npos, "only letters are left");

  constexpr std::size_t short_line = 1000;  // The rest is slow on a long one, and learns nothing more from it.
  if (letters->size() > short_line) return;
  require(read_lurd(*letters) == *letters, "plain letters read as themselves");
  if (is_made_of(input, lurd_letters) && !letters->empty()) {
    require(expand_run_lengths(input, letters->size()) == letters, "a line may be as long as its limit");
    require(!expand_run_lengths(input, letters->size() - 1), "a line may not be longer than its limit");
  }
  for (const Rule rule : {Rule::classic, Rule::locking}) play_and_take_back(*letters, rule);
}

}  // namespace tickhall::fuzz
