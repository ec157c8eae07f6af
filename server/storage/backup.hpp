#pragma once

// Each throws a Failure whose one sentence says what is wrong, having changed nothing.

#include <filesystem>

namespace tickhall::storage {

/// To a file that does not exist yet. A server may be using the folder.
void back_up(const std::filesystem::path& folder, const std::filesystem::path& file);

/// From a sound Tickhall database, into a folder that is empty or missing.
void restore(const std::filesystem::path& file, const std::filesystem::path& folder);

}  // namespace tickhall::storage
