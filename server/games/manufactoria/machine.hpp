#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "games/direction.hpp"

namespace tickhall::games::manufactoria {

inline constexpr std::string_view all_letters = "cipqbrgy";

/// Share codes put the centre of every board here.
inline constexpr Point centre{12, 7};
inline constexpr int smallest_side = 5;
inline constexpr int largest_side = 15;

constexpr Point entry_of(int side) {
  return moved(centre, Direction::up, side / 2);
}

constexpr Point exit_of(int side) {
  return moved(centre, Direction::down, side / 2);
}

bool is_on_board(Point cell, int side);

/// How many values `f` has for a part.
constexpr int facings_of(char letter) {
  return letter == 'p' || letter == 'q' || letter == 'i' ? 8 : 4;
}

struct Part {
  char letter = 'c';
  Point cell;
  int facing = 0;
  /// The colour that each lane of a crossing writes, or 0.
  char horizontal = 0;
  char vertical = 0;

  bool operator==(const Part&) const = default;
};

/// What a part does to a robot. Colours are 0 for none.
struct Effect {
  Direction heading = Direction::down;
  bool takes = false;
  char writes = 0;
};

/// `front` is 0 for an empty tape.
Effect effect_of(const Part& part, bool arrives_vertically, char front);

struct Machine {
  int side = smallest_side;
  /// By row, then by column; each on a cell of its own that can be built on.
  std::vector<Part> parts;

  bool operator==(const Machine&) const = default;
};

/// The measure `parts`.
std::int64_t part_count(const Machine& machine);

enum class Drop : std::uint8_t { off_board, on_entry, on_exit, replaced };

struct Warning {
  Drop cause = Drop::off_board;
  Part part;

  bool operator==(const Warning&) const = default;
};

/// A machine, and what did not fit into it.
struct Assembly {
  Machine machine;
  /// The first few.
  std::vector<Warning> warnings;
  std::size_t dropped = 0;

  bool operator==(const Assembly&) const = default;
};

Assembly assemble(const std::vector<Part>& parts, int side);

}  // namespace tickhall::games::manufactoria
