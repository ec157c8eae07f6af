#include "games/sokoban/board.hpp"

#include <algorithm>

#include "protocol/messages/sokoban.hpp"
#include "protocol/refusal.hpp"

namespace tickhall::games::sokoban {
namespace {

bool is_box(char symbol) {
  return symbol == '$' || symbol == '*';
}

bool is_goal_symbol(char symbol) {
  return symbol == '.' || symbol == '*' || symbol == '+';
}

bool is_player(char symbol) {
  return symbol == '@' || symbol == '+';
}

std::ptrdiff_t count(std::span<const std::string> rows, bool (*wanted)(char)) {
  std::ptrdiff_t found = 0;
  for (const std::string& row : rows) found += std::ranges::count_if(row, wanted);
  return found;
}

}  // namespace

std::size_t width_of(std::span<const std::string> rows) {
  return rows.empty() ? 0 : std::ranges::max_element(rows, {}, &std::string::size)->size();
}

std::string_view name_of(Rule rule) {
  return rule == Rule::classic ? "classic" : "locking";
}

Rule rule_named(std::string_view name) {
  for (const Rule rule : {Rule::classic, Rule::locking}) {
    if (name_of(rule) == name) return rule;
  }
  throw Refusal(errors::bad_request, messages::unknown_rule({.rule = name}));
}

std::optional<Message> fault_of(std::span<const std::string> rows) {
  if (rows.size() > longest_side || width_of(rows) > longest_side) {
    return messages::board_too_large({.width = width_of(rows), .height = rows.size(), .most = longest_side});
  }
  for (std::size_t index = 0; index < rows.size(); ++index) {
    const std::size_t stray = rows[index].find_first_not_of("# .$*@+");
    if (stray != std::string::npos) return messages::row_has_no_square({.row = index + 1, .column = stray + 1});
  }
  const auto players = count(rows, is_player);
  if (players == 0) return messages::board_has_no_player();
  if (players > 1) return messages::board_is_multiban({.count = players});
  const auto boxes = count(rows, is_box);
  if (boxes == 0) return messages::board_has_no_box();
  const auto goals = count(rows, is_goal_symbol);
  if (boxes == goals) return std::nullopt;
  return messages::boxes_unlike_goals({.boxes = boxes == 1 ? messages::one_box() : messages::boxes({.count = boxes}),
                                       .goals = goals == 1 ? messages::one_goal() : messages::goals({.count = goals})});
}

Board::Board(std::span<const std::string> rows, Rule rule) : rule_(rule) {
  if (const auto fault = fault_of(rows)) throw Refusal(errors::bad_file, *fault);
  width_ = static_cast<int>(width_of(rows));
  height_ = static_cast<int>(rows.size());
  cells_.resize(static_cast<std::size_t>(size()));
  Square row_start = 0;
  for (const std::string& row : rows) {
    Square square = row_start;
    for (const char symbol : row) {
      at(square) = {.wall = symbol == '#', .goal = is_goal_symbol(symbol), .box = is_box(symbol)};
      if (is_player(symbol)) player_ = square;
      if (symbol == '$') ++boxes_off_goals_;
      ++square;
    }
    row_start += width_;
  }
}

std::vector<std::string> Board::rows() const {
  std::vector<std::string> rows;
  for (int y = 0; y < height_; ++y) {
    std::string& row = rows.emplace_back();
    for (int x = 0; x < width_; ++x) row += symbol_at(square_at({x, y}));
    row.erase(row.find_last_not_of(' ') + 1);
  }
  return rows;
}

std::vector<Square> Board::boxes() const {
  std::vector<Square> squares;
  for (Square square = 0; square < size(); ++square) {
    if (has_box(square)) squares.push_back(square);
  }
  return squares;
}

Step Board::peek(Direction to) const {
  const Square ahead = next(player_, to);
  if (is_free(ahead)) return Step::walk;
  return has_box(ahead) && !locks(ahead) && is_free(next(ahead, to)) ? Step::push : Step::blocked;
}

Step Board::step(Direction to) {
  const Step made = peek(to);
  if (made != Step::blocked) player_ = next(player_, to);
  if (made == Step::push) move_box(player_, next(player_, to));
  return made;
}

void Board::take_back(Direction to, Step made) {
  if (made == Step::push) move_box(next(player_, to), player_);
  player_ = next(player_, opposite(to));
}

char Board::symbol_at(Square square) const {
  const Cell& cell = at(square);
  if (cell.wall) return '#';
  if (square == player_) return cell.goal ? '+' : '@';
  if (cell.box) return cell.goal ? '*' : '$';
  return cell.goal ? '.' : ' ';
}

void Board::move_box(Square from, Square to) {
  at(from).box = false;
  at(to).box = true;
  if (is_goal(from)) ++boxes_off_goals_;
  if (is_goal(to)) --boxes_off_goals_;
}

}  // namespace tickhall::games::sokoban
