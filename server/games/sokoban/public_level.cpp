#include "games/sokoban/public_level.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "games/sokoban/board.hpp"
#include "protocol/json.hpp"
#include "support/crypto.hpp"

namespace tickhall::games::sokoban {
namespace {

/// Short rows are filled up with floor.
std::vector<std::string> transposed(const std::vector<std::string>& rows) {
  std::vector<std::string> columns(width_of(rows));
  for (const std::string& row : rows) {
    for (std::size_t x = 0; x < columns.size(); ++x) columns[x] += x < row.size() ? row[x] : ' ';
  }
  return columns;
}

/// Transposing and flipping by turns goes through all eight ways that a board can lie.
std::vector<std::string> first_orientation(std::vector<std::string> rows) {
  constexpr int turns = 4;
  std::vector<std::string> first = transposed(rows);
  for (int turn = 0; turn < turns; ++turn) {
    rows = transposed(rows);
    first = std::min(first, rows);
    std::ranges::reverse(rows);
    first = std::min(first, rows);
  }
  return first;
}

}  // namespace

PublicLevel public_level(std::string_view setup) {
  Json level = read_json(setup);
  Json& about = level["about"];
  Json& collection = about["collection"];
  const std::string title = about.value("title", "");
  for (const char* credit : {"author", "notes"}) {
    about.erase(credit);
    collection.erase(credit);
  }
  if (collection.value("title", "") != title) collection.erase("title");
  const std::vector<std::string> rows = first_orientation(level.at("rows").get<std::vector<std::string>>());
  return {dump(level), digest(fmt::to_string(fmt::join(rows, "|"))), {title}};
}

}  // namespace tickhall::games::sokoban
