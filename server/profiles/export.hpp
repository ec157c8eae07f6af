#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string_view>

#include "protocol/types.hpp"
#include "storage/connection.hpp"

namespace tickhall::profiles {

/// One part of all that is kept of a player, but for secrets: an ExportBody. `cursor` is the `next` of the part before,
/// or empty for the first. Throws a Refusal for any other.
nlohmann::json export_of(storage::Connection& sql, const PlayerId& player, std::string_view cursor);

}  // namespace tickhall::profiles
