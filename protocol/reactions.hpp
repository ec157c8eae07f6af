#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace tickhall::protocol {

/// All that a spectator can say.
inline constexpr std::array<std::string_view, 5> reaction_names{"cheer", "love", "fire", "laugh", "wow"};

/// In the order of their names.
using ReactionCounts = std::array<std::int64_t, reaction_names.size()>;

/// What one socket may send.
inline constexpr int reactions_a_second = 2;
inline constexpr int reactions_in_a_burst = 10;

}  // namespace tickhall::protocol
