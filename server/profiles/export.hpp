#pragma once

#include <cstdint>
#include <nlohmann/json_fwd.hpp>

#include "protocol/types.hpp"
#include "storage/connection.hpp"

namespace tickhall::profiles {

/// One part of all that is kept of a player, but for secrets: an ExportBody. `after` is the `next` of the part before,
/// or 0 for the first.
nlohmann::json export_of(storage::Connection& sql, const PlayerId& player, std::int64_t after);

}  // namespace tickhall::profiles
