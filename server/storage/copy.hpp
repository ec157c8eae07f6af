#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>

namespace tickhall::storage {

/// By table.
using RowCounts = std::map<std::string, std::int64_t>;

/// All of a data folder that no server is using, into a database that has no rows, or nothing. Throws a Failure whose
/// one sentence says what is wrong.
RowCounts copy_to_postgres(const std::filesystem::path& folder, const std::string& url);

}  // namespace tickhall::storage
