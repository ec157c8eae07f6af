#pragma once

#include <filesystem>

#include "storage/connection.hpp"

namespace tickhall::storage {

/// Writes the database as it is at one moment, while others go on using it. The file is readable by its owner alone,
/// and appears whole or not at all.
void write_snapshot(Connection& connection, const std::filesystem::path& file);

}  // namespace tickhall::storage
