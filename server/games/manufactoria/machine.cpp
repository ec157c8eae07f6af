#include "games/manufactoria/machine.hpp"

#include <cstdlib>
#include <map>

namespace tickhall::games::manufactoria {
namespace {

using enum Direction;

constexpr std::size_t most_warnings = 20;

// The tables are by `f`.
constexpr std::array headings{left, up, right, down};
constexpr std::array blue_sides{up, right, down, left, down, left, up, right};
constexpr std::array red_sides{down, left, up, right, up, right, down, left};
constexpr std::array horizontal_lanes{left, left, left, right, right, right, left, right};
constexpr std::array vertical_lanes{up, down, up, up, up, down, down, down};

int writing_lanes(const Part& part) {
  return (part.horizontal != 0 ? 1 : 0) + (part.vertical != 0 ? 1 : 0);
}

/// A yellow/green branch treats yellow as the other treats blue.
Effect branch(std::size_t facing, char front, char as_blue, char as_red) {
  if (front == as_blue) return {.heading = blue_sides.at(facing), .takes = true};
  if (front == as_red) return {.heading = red_sides.at(facing), .takes = true};
  return {.heading = headings.at(facing % headings.size())};
}

}  // namespace

bool is_on_board(Point cell, int side) {
  return std::abs(cell.x - centre.x) <= side / 2 && std::abs(cell.y - centre.y) <= side / 2;
}

Effect effect_of(const Part& part, bool arrives_vertically, char front) {
  const auto facing = static_cast<std::size_t>(part.facing);
  switch (part.letter) {
    case 'c':
      return {.heading = headings.at(facing)};
    case 'p':
      return branch(facing, front, 'b', 'r');
    case 'q':
      return branch(facing, front, 'y', 'g');
    case 'i':
      if (arrives_vertically) return {.heading = vertical_lanes.at(facing), .writes = part.vertical};
      return {.heading = horizontal_lanes.at(facing), .writes = part.horizontal};
    default:
      return {.heading = headings.at(facing), .writes = part.letter};
  }
}

std::int64_t part_count(const Machine& machine) {
  std::int64_t count = 0;
  for (const Part& part : machine.parts) count += 1 + writing_lanes(part);
  return count;
}

Assembly assemble(const std::vector<Part>& parts, int side) {
  Assembly assembly{.machine = {.side = side}};
  const auto drop = [&](Drop cause, const Part& part) {
    if (++assembly.dropped <= most_warnings) assembly.warnings.push_back({cause, part});
  };
  std::map<std::pair<int, int>, Part> by_row;
  for (const Part& part : parts) {
    if (!is_on_board(part.cell, side)) {
      drop(Drop::off_board, part);
    } else if (part.cell == entry_of(side)) {
      drop(Drop::on_entry, part);
    } else if (part.cell == exit_of(side)) {
      drop(Drop::on_exit, part);
    } else if (const auto [laid, fresh] = by_row.try_emplace({part.cell.y, part.cell.x}, part); !fresh) {
      drop(Drop::replaced, laid->second);
      laid->second = part;
    }
  }
  for (const auto& [cell, part] : by_row) assembly.machine.parts.push_back(part);
  return assembly;
}

}  // namespace tickhall::games::manufactoria
