#pragma once

#include <filesystem>

#include "storage/connection.hpp"

namespace tickhall::storage {

/// Writes the database as it is at one moment, while others go on using it. The file is readable by its owner alone,
/// and appears whole or not at all.
void write_snapshot(Connection& connection, const std::filesystem::path& file);

/// The same for any text. It takes over the room of the file `reserve`, if that exists, so it works on a full disk.
void write_whole_file(const std::filesystem::path& file, std::string_view content,
                      const std::filesystem::path& reserve);

}  // namespace tickhall::storage
