#pragma once

// Who plays whom in the format `rounds`.

#include <cstdint>
#include <vector>

#include "protocol/types.hpp"
#include "support/time.hpp"

namespace tickhall::tournaments {

/// An entrant who waits for a match.
struct FreeEntrant {
  Player player;
  std::int64_t points = 0;
  Moment since;
  /// Their last few, the newest first.
  std::vector<MatchId> matches;
  /// How often they have lately had each variant.
  std::vector<int> variants;
  bool warms_up = false;
};

using Group = std::vector<FreeEntrant>;

/// Of two or more, into as few groups as `seats` allows, whose sizes differ by one at most. Nobody is left over: with
/// two seats and an odd number, the first group has three. Neighbours in the standings go together, unless they have
/// lately met and somebody near them has not.
std::vector<Group> group_entrants(std::vector<FreeEntrant> free, std::size_t seats);

/// The position of the one that its players have had least.
std::size_t variant_for(const Group& group);

}  // namespace tickhall::tournaments
