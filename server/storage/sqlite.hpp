#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>

#include "storage/connection.hpp"

namespace tickhall::storage {

enum class Access : std::uint8_t {
  /// Makes the file if it is missing.
  write,
  /// Sees all that is committed, and changes no row.
  read,
  /// Changes no byte of the file or of those beside it. It may take no lock, so what it reads may be stale.
  look,
};

/// The connection is for one thread at a time.
std::unique_ptr<Connection> open_sqlite(const std::filesystem::path& file, Access access = Access::write);

/// An empty database in memory.
std::unique_ptr<Connection> open_scratch_sqlite();

}  // namespace tickhall::storage
