#include "storage/batches.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <iterator>

namespace tickhall::storage {
namespace {

constexpr std::size_t most_rows = 512;

std::string places_for(std::size_t rows, std::size_t width) {
  std::string places = "($1";
  for (std::size_t index = 1; index < rows * width; ++index) {
    places += fmt::format("{}${}", index % width == 0 ? "), (" : ", ", index + 1);
  }
  return places + ")";
}

}  // namespace

Rows run_in_batches(Connection& sql, std::string_view statement, std::size_t width, std::span<const Parameter> values) {
  Rows all;
  while (!values.empty()) {
    // A connection keeps each statement that it has prepared, so batches come in few sizes.
    const std::size_t rows = std::bit_floor(std::min(values.size() / width, most_rows));
    const std::string whole = fmt::format(fmt::runtime(statement), places_for(rows, width));
    std::ranges::move(sql.run_with(whole, values.first(rows * width)), std::back_inserter(all));
    values = values.subspan(rows * width);
  }
  return all;
}

}  // namespace tickhall::storage
