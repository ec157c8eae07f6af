#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "storage/connection.hpp"

namespace tickhall::storage {

/// Runs a statement for many rows in few round trips, and returns all that it gives. The `{}` in `statement` stands for
/// a list such as "($1, $2), ($3, $4)", of `width` of the `values` each.
Rows run_in_batches(Connection& sql, std::string_view statement, std::size_t width, std::span<const Parameter> values);

}  // namespace tickhall::storage
