#pragma once

#include <filesystem>
#include <memory>

#include "storage/connection.hpp"

namespace tickhall::storage {

/// Makes the file if it is missing. The connection is for one thread at a time.
std::unique_ptr<Connection> open_sqlite(const std::filesystem::path& file);

}  // namespace tickhall::storage
