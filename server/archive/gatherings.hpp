#pragma once

// The lobby in which those who ask for the same quick match or rematch meet.

#include <optional>
#include <vector>

#include "lobbies/lobby_store.hpp"
#include "storage/connection.hpp"
#include "support/time.hpp"

namespace tickhall::archive {

/// Null if a new one must be opened.
std::optional<MatchId> find_gathering(storage::Connection& sql, const lobbies::Gathering& gathering, Moment now);

/// The same, but opens one if need be. No other write may run meanwhile.
MatchId find_or_open_gathering(storage::Connection& sql, const lobbies::Gathering& gathering, Epoch server, Moment now);

struct Rematch {
  MatchId match;
  /// Empty once it is over.
  std::vector<Player> players;
  bool begun = false;
};

/// Null if nobody has asked for one, or `asker` did not play in the match.
std::optional<Rematch> rematch_of(storage::Connection& sql, const MatchId& match, const PlayerId& asker, Moment now);

}  // namespace tickhall::archive
