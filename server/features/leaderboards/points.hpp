#pragma once

#include <array>
#include <cstdint>
#include <optional>

namespace tickhall::leaderboards {

/// A best on one level in each of its game's two measures, in which less is better. Null where none is ranked.
using LevelBests = std::array<std::optional<std::int64_t>, 2>;

/// What a solved level is worth in the standings: 50 for a ranked solve, and for each measure up to 25 more, as the
/// record is to one's own.
std::int64_t points_for(const LevelBests& own, const LevelBests& records);

}  // namespace tickhall::leaderboards
