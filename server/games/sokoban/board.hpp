#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "games/direction.hpp"
#include "protocol/message.hpp"

namespace tickhall::games::sokoban {

inline constexpr int longest_side = 255;

/// Under `locking`, a box on a goal is fixed there.
enum class Rule : std::uint8_t { classic, locking };

std::string_view name_of(Rule rule);
/// Throws a Refusal for any other name.
Rule rule_named(std::string_view name);

/// y * width + x.
using Square = int;
/// Off the grid, which counts as wall.
inline constexpr Square nowhere = -1;

enum class Step : std::uint8_t { blocked, walk, push };

std::size_t width_of(std::span<const std::string> rows);

/// Why rows in the usual symbols are no level, if they are none.
std::optional<Message> fault_of(std::span<const std::string> rows);

/// A level, and a position in it.
class Board {
 public:
  /// Takes XSB rows in the usual symbols, and fills short ones up with floor. Throws a Refusal if they have a fault.
  Board(std::span<const std::string> rows, Rule rule);

  /// As XSB, without trailing floor.
  [[nodiscard]] std::vector<std::string> rows() const;

  [[nodiscard]] Rule rule() const { return rule_; }
  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  [[nodiscard]] int size() const { return width_ * height_; }

  [[nodiscard]] Point point_of(Square square) const { return {square % width_, square / width_}; }
  [[nodiscard]] Square square_at(Point point) const {
    const bool on_grid = point.x >= 0 && point.x < width_ && point.y >= 0 && point.y < height_;
    return on_grid ? (point.y * width_) + point.x : nowhere;
  }
  [[nodiscard]] Square next(Square square, Direction to) const {
    return square == nowhere ? nowhere : square_at(moved(point_of(square), to));
  }

  [[nodiscard]] bool is_wall(Square square) const { return square == nowhere || at(square).wall; }
  [[nodiscard]] bool is_goal(Square square) const { return square != nowhere && at(square).goal; }
  [[nodiscard]] bool has_box(Square square) const { return square != nowhere && at(square).box; }
  [[nodiscard]] bool is_free(Square square) const { return !is_wall(square) && !at(square).box; }
  /// True if a box that comes here can never leave, by the rule.
  [[nodiscard]] bool locks(Square square) const { return rule_ == Rule::locking && is_goal(square); }

  [[nodiscard]] Square player() const { return player_; }
  /// In rising order. They include decoration: boxes on goals that the player can never reach.
  [[nodiscard]] std::vector<Square> boxes() const;

  /// A level that starts like this still needs a push before it is won.
  [[nodiscard]] bool all_boxes_on_goals() const { return boxes_off_goals_ == 0; }

  /// What step() would give.
  [[nodiscard]] Step peek(Direction to) const;
  /// A blocked step changes nothing.
  Step step(Direction to);
  /// Undoes the last step, which went `to` and gave `made`.
  void take_back(Direction to, Step made);

 private:
  struct Cell {
    bool wall : 1 = false;
    bool goal : 1 = false;
    bool box : 1 = false;
  };

  [[nodiscard]] const Cell& at(Square square) const { return cells_[static_cast<std::size_t>(square)]; }
  [[nodiscard]] Cell& at(Square square) { return cells_[static_cast<std::size_t>(square)]; }
  [[nodiscard]] char symbol_at(Square square) const;
  void move_box(Square from, Square to);

  Rule rule_;
  int width_ = 0;
  int height_ = 0;
  std::vector<Cell> cells_;
  Square player_ = nowhere;
  int boxes_off_goals_ = 0;
};

/// In LURD, where a capital is a push.
constexpr char letter_of(Direction to, Step made) {
  const std::string_view letters = made == Step::push ? "UDLR" : "udlr";
  return letters.at(static_cast<std::size_t>(to));
}

}  // namespace tickhall::games::sokoban
