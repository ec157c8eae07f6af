#pragma once

#include "matches/log/header.hpp"
#include "storage/connection.hpp"

namespace tickhall::groups {

/// Whether the viewer is told the names of the match's unlisted players: they play in it or host it, share a group with
/// one of those players, or are an admin. A bot counts as its owner. `viewer` is empty for a stranger.
bool is_insider(storage::Connection& sql, const matches::Header& match, const PlayerId& viewer);

}  // namespace tickhall::groups
